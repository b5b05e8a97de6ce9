use crate::explain::Passage;
use crate::play::PassageWalk;
use crate::play::WalkStep::{Next, Previous};
use crate::text::Message;
use crate::text::testing::say;

fn passage(text: &'static str, parts: Vec<Passage>) -> Passage {
    Passage { text: Message::of(text), parts, ..Passage::default() }
}

#[test]
fn next_alone_walks_every_part_and_a_walk_stops_at_its_ends() {
    let first = passage("1", vec![passage("1.1", vec![])]);
    let wordless = Passage { parts: vec![passage("2", vec![])], ..Passage::default() };
    let mut walk = PassageWalk::new(passage("top", vec![first, wordless]));
    let route = [(Previous, "top"), (Next, "1"), (Next, "1.1"), (Next, "2"), (Next, "2"), (Previous, "1.1")];
    for (step, expected) in route {
        walk.take(step);
        assert_eq!(say(&walk.current().text), expected, "{step:?}");
    }
    walk.go_to(9);
    assert_eq!((walk.place(), walk.can_take(Next), walk.can_take(Previous)), (3, false, true));
}
