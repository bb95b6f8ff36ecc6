//! How hard the search prunes. Depths are in units of [`PLY`], and odds in units of 256.

pub const PLY: i32 = 100;

macro_rules! margins {
    ($($(#[$about:meta])* $name:ident: $value:expr, $step:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Margins {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Margins {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each with its name, and a step that is just large enough to matter.
            #[cfg(not(target_arch = "wasm32"))]
            pub fn each(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

margins! {
    /// The depth that a likely quiet move takes.
    quiet: 80, 20;
    /// The same for an answer to a three.
    defence: 46, 20;
    /// The same for a four.
    four: 27, 20;
    /// The depth that is added for each unit by which a move's prior is below the best.
    unlikely: 71, 15;
    /// More of that for each ply of depth left, in tenths.
    unlikely_deep: 5, 15;
    /// The depth that is added each time that the count of moves tried doubles.
    late: 62, 12;
    /// A move is left out if it would go this far past the horizon.
    past_horizon: 150, 40;
    /// How many moves are tried while all of them lose, and how many more for each ply.
    losing_moves: 7, 3;
    losing_moves_deep: 3, 2;
    /// A position that is this far ahead isn't searched, and this much more for each ply.
    ahead: 55, 40;
    ahead_deep: 190, 30;
    /// A position loses a ply of depth for being this far behind.
    behind: 1120, 150;
    /// The prior of the move that last refuted a move beside this one.
    killer: 460, 100;
    /// The most prior that a move gains by refuting others anywhere.
    history: 360, 100;
    /// The depth that is saved where no earlier search names a best move.
    unknown: 46, 20;
    /// Half the width of the first window around the last depth's value.
    window: 68, 20;
    /// The share of a reduction, in percent, that is made on the main line.
    main_line: 88, 12;
    /// The further reduction where a refutation is expected.
    expected_cut: 18, 20;
}

impl Margins {
    /// With gravity there are few moves, and the one that wins often looks idle. So all are searched alike.
    pub const FULL_WIDTH: Self = Self {
        quiet: PLY,
        defence: PLY,
        four: PLY,
        unlikely: 0,
        unlikely_deep: 0,
        late: 0,
        losing_moves: NEVER,
        ahead: NEVER,
        behind: NEVER * PLY,
        unknown: 0,
        expected_cut: 0,
        ..Self::TUNED
    };
}

/// More than any value or count of moves.
const NEVER: i32 = 50_000;
