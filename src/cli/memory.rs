//! How large a table this machine can hold.
//!
//! Systems promise more memory than they have, and kill the program that then uses it, so an
//! allocation that succeeds proves nothing.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// `megabytes` if a table of that size can be had, and otherwise the largest size that can.
pub fn table_mb_that_fits(megabytes: u32) -> u32 {
    let most = most_table_mb();
    let can_have = |size: &u32| {
        size.ilog2() <= most.ilog2()
            && Vec::<u8>::new().try_reserve_exact(bytes(1 << size.ilog2())).is_ok()
    };
    let smaller = (0..megabytes.ilog2()).rev().map(|power| 1 << power);
    std::iter::once(megabytes).chain(smaller).find(can_have).unwrap_or(1)
}

/// The most megabytes that a table should take. Like a table's size, it is a power of two.
fn most_table_mb() -> u32 {
    let memory = MemoryRefreshKind::nothing().with_ram();
    let system = System::new_with_specifics(RefreshKind::nothing().with_memory(memory));
    let total = system.map_or(0, |system| {
        system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
    });
    most_table_mb_in(total)
}

/// A total of 0 means that the system doesn't say.
fn most_table_mb_in(total_bytes: u64) -> u32 {
    let three_quarters = u32::try_from((total_bytes >> 20) * 3 / 4).unwrap_or(u32::MAX);
    1 << three_quarters.checked_ilog2().unwrap_or(u32::BITS - 1)
}

/// `megabytes` in bytes, or as many as can be addressed.
pub fn bytes(megabytes: u32) -> usize {
    (megabytes as usize).saturating_mul(1 << 20)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_of_the_memory_is_left_to_the_system() {
        let most = [512, 15_800, 16_384, 24_000, 0].map(|total: u64| most_table_mb_in(total << 20));
        assert_eq!(most, [256, 8192, 8192, 16_384, 1 << 31]);
    }
}
