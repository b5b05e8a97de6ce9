use super::fake::Browser;
use crate::game::calendar::Date;
use crate::game::stats::Standing;
use crate::game::tests::{PUZZLE, cell, finish, game, put};
use crate::game::{Assist, Duration, Game, Mode};
use crate::logic::{Level, Rating};
use crate::saves::{Library, OpenGame, Store, TabNews, backup, record, restore};

fn mark(open: &mut OpenGame, library: &mut Library, digit: u8) {
    put(&mut open.game, Mode::Pencil, cell(1, 1), digit);
    open.save(library);
}

fn resume(library: &Library) -> OpenGame {
    OpenGame::resume(library, library.latest().unwrap())
}

#[test]
fn tabs_that_take_turns_share_one_game_and_one_clock() {
    let browser = Browser::default();
    let first = browser.tab();
    let mut libraries = vec![first.library()];
    let mut games = vec![OpenGame::start(&mut libraries[0], game(PUZZLE))];
    let tabs = [first, browser.tab()];
    libraries.push(tabs[1].library());
    games.push(resume(&libraries[1]));

    for turn in 0..60 {
        let (mover, other) = (turn % 2, 1 - turn % 2);
        for tab in [other, mover] {
            games[tab].game.tick(Duration(1000));
            games[tab].share_clock(&libraries[tab]);
        }
        mark(&mut games[mover], &mut libraries[mover], turn as u8 % 9 + 1);
        tabs[other].receive_all();
        assert_eq!(games[other].sync(&mut libraries[other]), TabNews::Followed);
        assert_eq!(games[0].game, games[1].game);
    }
    assert_eq!((games[0].game.time, browser.library().list().games.len()), (Duration(60_000), 1));
}

#[test]
fn a_race_keeps_both_games_unless_the_moves_were_the_same() {
    for (second_digit, games) in [(2, 2), (1, 1)] {
        let browser = Browser::default();
        OpenGame::start(&mut browser.library(), game(PUZZLE));
        let mut players =
            [browser.tab(), browser.tab()].map(|tab| (resume(&tab.library()), tab.library(), tab));
        for ((open, library, _), digit) in players.iter_mut().zip([1, second_digit]) {
            mark(open, library, digit);
        }
        let mut told = false;
        for player in [0, 1, 0, 1] {
            let (open, library, tab) = &mut players[player];
            tab.receive_all();
            told |= open.sync(library) == TabNews::Split;
        }
        assert_eq!((browser.library().list().games.len(), told), (games, games == 2));
        assert_eq!(players[0].0.id() == players[1].0.id(), games == 1);
    }
}

#[test]
fn a_full_store_keeps_the_last_save_and_play_goes_on_in_memory() {
    let browser = Browser::default();
    let mut library = browser.library();
    let mut open = OpenGame::start(&mut library, game(PUZZLE));
    browser.0.borrow_mut().quota = Some(0);
    (1..=3).for_each(|digit| mark(&mut open, &mut library, digit));
    assert!(library.has_unsaved());
    assert_eq!(resume(&library).game, open.game);
    assert_eq!(resume(&browser.library()).game, game(PUZZLE));

    browser.0.borrow_mut().quota = None;
    library.flush();
    assert!(!library.has_unsaved());
    assert_eq!((resume(&browser.library()).game, browser.library().list().games.len()), (open.game, 1));
}

#[test]
fn room_is_made_from_the_oldest_finished_histories_alone() {
    let browser = Browser::default();
    let mut library = browser.library();
    let mut unfinished = OpenGame::start(&mut library, game(PUZZLE));
    mark(&mut unfinished, &mut library, 1);
    let mut finished = game(PUZZLE);
    (0..4000).for_each(|_| put(&mut finished, Mode::Pencil, cell(1, 1), 1));
    finish(&mut finished);
    browser.0.borrow_mut().quota = Some(300_000);
    (0..30).for_each(|_| _ = OpenGame::start(&mut library, finished.clone()));

    let games = browser.library().list().games;
    let kept: Vec<bool> = games.iter().filter(|it| it.solved).map(|it| it.has_history).collect();
    assert!(!library.has_unsaved() && kept.len() == 30);
    assert!(kept[0] && !kept[29] && kept.is_sorted_by(|newer, older| newer >= older));
    assert_eq!(resume(&library).game, unfinished.game);
}

#[test]
fn an_unreadable_record_is_never_touched_and_goes_into_a_backup() {
    let browser = Browser::default();
    let tab = browser.tab();
    let mut library = tab.library();
    let mut open = OpenGame::start(&mut library, game(PUZZLE));
    let key = format!("{}1-1", open.id().prefix());
    tab.set(&key, "v2 from\tthe \\future\r\n").unwrap();
    mark(&mut open, &mut library, 1);
    assert_eq!((open.sync(&mut library), library.list().unreadable), (TabNews::None, 1));

    let elsewhere = Browser::default().tab();
    restore(&mut elsewhere.library(), backup::write(&library).as_bytes()).unwrap();
    for store in [tab, elsewhere] {
        assert_eq!(store.get(&key).unwrap(), "v2 from\tthe \\future\r\n");
    }
}

#[test]
fn a_deleted_game_can_be_put_back() {
    let mut library = Browser::default().library();
    let mut open = OpenGame::start(&mut library, game(PUZZLE));
    open.game.tick(Duration(9000));
    open.share_clock(&library);
    let key = library.latest().unwrap().key;
    let record = library.delete(key).unwrap();
    assert!(library.latest().is_none());
    library.put_back(key, record);
    assert_eq!(resume(&library).game, open.game);
}

#[test]
fn restoring_keeps_the_later_copy_and_both_when_they_differ() {
    let mut library = Browser::default().library();
    let mut open = OpenGame::start(&mut library, game(PUZZLE));
    let early = backup::write(&library);
    mark(&mut open, &mut library, 1);
    let late = backup::write(&library);
    assert_eq!(restore(&mut library, early.as_bytes()).unwrap().games, 0);

    for (plays_on, games) in [(false, 1), (true, 2)] {
        let mut other = Browser::default().library();
        (0..9).for_each(|_| _ = other.store.random());
        assert_eq!(restore(&mut other, early.as_bytes()).unwrap().games, 1);
        if plays_on {
            mark(&mut resume(&other), &mut other, 2);
        }
        assert_eq!(restore(&mut other, late.as_bytes()).unwrap().games, 1);
        assert_eq!(restore(&mut other, late.replace('\n', "\r\n").as_bytes()).unwrap().games, 0);
        assert_eq!(other.list().games.len(), games);
    }
}

#[test]
fn a_game_whose_clock_was_refused_can_still_be_continued() {
    let mut library = Browser::default().library();
    let unfinished = OpenGame::start(&mut library, game(PUZZLE));
    library.store.remove(&unfinished.id().clock_key());
    let mut finished = game(PUZZLE);
    finish(&mut finished);
    OpenGame::start(&mut library, finished);
    assert_eq!(resume(&library).id(), unfinished.id());
}

/// An easy daily puzzle of this day of December, solved in so many seconds.
pub fn solve_daily(library: &mut Library, line: &str, day: u8, seconds: u32) -> OpenGame {
    let start = Game { daily: Date::new(2026, 12, day), rating: Some(Rating::from_tenths(12)), ..game(line) };
    let mut open = OpenGame::start(library, start);
    open.game.tick(Duration(seconds * 1000));
    finish(&mut open.game);
    open.save(library);
    open
}

#[test]
fn a_deleted_games_result_stays_and_the_game_comes_back_by_undo_or_a_backup() {
    let mut library = Browser::default().library();
    let open = solve_daily(&mut library, PUZZLE, 1, 60);
    let (key, file) = (library.list().games[0].key, backup::write(&library));
    let record = library.delete(key).unwrap();
    assert!(library.list().games[0].deleted && library.latest().is_none());
    assert_eq!(library.list().solved_days(), [Date::new(2026, 12, 1).unwrap()]);

    library.put_back(key, record);
    assert_eq!(library.load(&library.list().games[0]), open.game);
    library.delete(key);
    assert_eq!(restore(&mut library, file.as_bytes()).unwrap().games, 1);
    assert_eq!(library.load(&library.list().games[0]), open.game);
}

#[test]
fn only_an_unassisted_first_solve_sets_a_best_time() {
    let is_best = |library: &Library, open: &OpenGame| {
        matches!(library.list().standing(open.id()), Some(Standing::Best { .. }))
    };
    let mut library = Browser::default().library();
    let with_clue = |place: usize, clue| format!("{}{clue}{}", &PUZZLE[..place], &PUZZLE[place + 1..]);
    solve_daily(&mut library, PUZZLE, 1, 600);
    let again = solve_daily(&mut library, PUZZLE, 2, 10);
    assert_eq!((is_best(&library, &again), again.game.assists), (false, vec![Assist::Repeat]));

    library.note_solution_seen(game(&with_clue(0, 5)).board().puzzle());
    let watched = solve_daily(&mut library, &with_clue(0, 5), 3, 20);
    assert!(!is_best(&library, &watched));

    let mut position = game(&with_clue(2, 9));
    put(&mut position, Mode::Normal, cell(1, 1), 5);
    let shared = OpenGame::start(&mut library, Game::new(position.board().clone()));
    assert_eq!(shared.game.assists, vec![Assist::HeadStart]);

    let cold = solve_daily(&mut library, &with_clue(1, 6), 4, 500);
    assert!(is_best(&library, &cold));
}

#[test]
fn a_day_that_was_solved_anywhere_is_solved() {
    let (mut here, mut there) = (Browser::default().library(), Browser::default().library());
    let solved = solve_daily(&mut there, PUZZLE, 1, 60);
    (0..9).for_each(|_| _ = (here.store.random(), here.store.now()));
    OpenGame::start(&mut here, Game { daily: solved.game.daily, rating: solved.game.rating, ..game(PUZZLE) });
    restore(&mut here, backup::write(&there).as_bytes()).unwrap();
    assert!(here.list().daily(solved.game.daily.unwrap(), Level::Easy).unwrap().solved);
}

#[test]
fn an_old_backup_adds_no_twin_of_a_game_since_solved() {
    let mut library = Browser::default().library();
    let mut open = OpenGame::start(&mut library, game(PUZZLE));
    let old = backup::write(&library);
    for sitting in 0..30 {
        open = resume(&library);
        mark(&mut open, &mut library, sitting % 9 + 1);
    }
    finish(&mut open.game);
    open.save(&mut library);
    assert_eq!((restore(&mut library, old.as_bytes()).unwrap().games, library.list().games.len()), (0, 1));
}

#[test]
fn restoring_says_what_did_not_fit_and_keeps_the_latest() {
    let mut finished = game(PUZZLE);
    put(&mut finished, Mode::Pencil, cell(1, 1), 1);
    finish(&mut finished);
    let elsewhere = Browser::default().tab();
    for id in 1..=300 {
        let key = format!("ninefold.game.1-{id:x}.{id:x}-1");
        elsewhere.set(&key, &record::write(&finished, id, &[])).unwrap();
    }
    let browser = Browser::default();
    browser.0.borrow_mut().quota = Some(50_000);
    let mut library = browser.library();
    let restored = restore(&mut library, backup::write(&elsewhere.library()).as_bytes()).unwrap();
    let games = browser.library().list().games;
    assert!(restored.left_out > 0 && !library.has_unsaved());
    assert_eq!((restored.games, restored.games + restored.left_out), (games.len(), 300));
    assert_eq!(restored.without_moves, games.iter().filter(|game| !game.has_history).count());
    assert_eq!(games.last().unwrap().played, restored.left_out as u64 + 1);
}
