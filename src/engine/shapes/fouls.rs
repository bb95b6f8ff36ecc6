//! Renju's forbidden moves, from the shape table. `rules` has the same test in plainer form.

use super::{cells::Spot, lines::Lines, shape::Kind, shape_table::Shapes};

/// Whether a move with these shapes is forbidden to the side that started.
pub fn is_foul(shapes: &Shapes, lines: &Lines, spot: Spot, kinds: [Kind; 4]) -> bool {
    let count = |kind| kinds.iter().filter(|&&it| it == kind).count();
    let fours = count(Kind::Four) + count(Kind::OpenFour) + 2 * count(Kind::SplitFours);
    if count(Kind::Five) > 0 {
        false
    } else if count(Kind::Overline) > 0 || fours >= 2 {
        true
    } else {
        count(Kind::Three) >= 2 && real_threes(shapes, lines, spot, kinds) >= 2
    }
}

/// A three is real if a move that is allowed, and doesn't win at once, makes it an open four.
fn real_threes(shapes: &Shapes, lines: &Lines, spot: Spot, kinds: [Kind; 4]) -> usize {
    let mut after = lines.clone();
    after.toggle(spot, 0);
    let is_real = |&direction: &usize| {
        let (line, place) = lines.through(spot, direction);
        shapes.continuations(line, place, 0).any(|steps| {
            let next = spot.along(direction, steps);
            let kinds = [0, 1, 2, 3].map(|direction| {
                let (line, place) = after.through(next, direction);
                shapes.kinds[0][usize::from(shapes.pair(line, place)[0])]
            });
            !kinds.contains(&Kind::Five) && !is_foul(shapes, &after, next, kinds)
        })
    };
    (0..4).filter(|&direction| kinds[direction] == Kind::Three).filter(is_real).count()
}
