use crate::explain::Passage;
use crate::play::PassageWalk;
use crate::play::WalkStep::{Next, Open, Previous, Up};
use crate::text::Message;
use crate::text::testing::say;

fn passage(text: &'static str, parts: Vec<Passage>) -> Passage {
    Passage { text: Message::of(text), parts, ..Passage::default() }
}

#[test]
fn a_walk_goes_along_and_into_parts_and_stops_at_their_ends() {
    let second = passage("2", vec![passage("2.1", vec![])]);
    let mut walk = PassageWalk::new(passage("top", vec![passage("1", vec![]), second]));
    let route =
        [(Up, "top"), (Next, "1"), (Previous, "1"), (Open, "1"), (Next, "2"), (Next, "2"), (Open, "2.1")];
    for (step, expected) in route {
        walk.take(step);
        assert_eq!(say(&walk.current().text), expected, "{step:?}");
    }
    assert_eq!((walk.trail(), walk.can_take(Next), walk.can_take(Up)), (Some((vec![2, 1], 1)), false, true));
}
