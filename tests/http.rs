//! `ninefold serve`, as suGOku's clients would use it.
#![cfg(feature = "serve")]

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

const PUZZLE: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// Arto Inkala's puzzle of 2012.
const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const IMPATIENT: [&str; 2] = ["--timeout-ms", "100"];
/// Only ends a test that would otherwise hang.
const HANG: Option<Duration> = Some(Duration::from_secs(60));
const WHOLE_REQUEST: &str = "GET /board HTTP/1.1\r\nHost: localhost\r\n\r\n";

struct Server {
    process: Child,
    address: String,
}

struct Reply {
    status: u16,
    head: String,
    json: Value,
}

fn serve(port: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(["serve", "--port", port]);
    command
}

impl Server {
    fn start() -> Self {
        Self::run(&mut serve("0"))
    }

    fn run(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: greeting.split_once("http://").unwrap().1.into() }
    }

    /// `headers` has a line end after each.
    fn send(&self, request: &str, headers: &str, body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let head = format!("{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}");
        stream.write_all(format!("{head}Content-Length: {length}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        assert!(head.contains("access-control-allow-origin: *"), "{head}");
        let json = serde_json::from_str(body).unwrap_or_default();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), json }
    }

    /// A client that sends this much and then stalls.
    fn stall_after(&self, sent: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(HANG).unwrap();
        stream.set_write_timeout(HANG).unwrap();
        // A busy machine can hold this test up until the server has hung up.
        let _ = stream.write_all(sent.as_bytes());
        stream
    }

    /// Whether a client that stalls like this hears the status. It tries again if it was itself too slow.
    fn replies(&self, sent: &str, status: u16) -> bool {
        (0..10).any(|_| until_closed(self.stall_after(sent)).starts_with(&format!("HTTP/1.1 {status}")))
    }

    fn ask(&self, route: &str, line: &str) -> Value {
        let field = rows(line).to_string().replace('[', "%5B").replace(']', "%5D").replace(',', "%2C");
        let reply = self.send(&format!("POST {route}"), "", &format!("board={field}"));
        assert_eq!(reply.status, 200);
        reply.json
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// All that the server sends before it hangs up.
fn until_closed(mut stream: TcpStream) -> String {
    let mut heard = String::new();
    if let Err(error) = stream.read_to_string(&mut heard) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset, "the connection stays open");
    }
    heard
}

fn rows(line: &str) -> Value {
    let numbers: Vec<u32> = format!("{line:.<81}").chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
    json!(numbers.chunks(9).collect::<Vec<_>>())
}

fn line(rows: &Value) -> String {
    rows.to_string().replace(['[', ']', ','], "")
}

fn solution(puzzle: &str) -> String {
    ninefold::solve(&puzzle.parse().unwrap()).solution.unwrap().to_string()
}

#[test]
fn each_kind_of_board_has_its_status() {
    let server = Server::start();
    let full = solution(PUZZLE);
    for (board, solved, validated) in [
        (PUZZLE, "solved", "unsolved"),
        ("", "solved", "unsolved"),
        (&full, "solved", "solved"),
        (&full.replacen('4', "8", 1), "broken", "broken"),
        ("11", "unsolvable", "broken"),
        ("12345678.........9", "unsolvable", "broken"),
    ] {
        let reply = server.ask("/solve", board);
        assert_eq!(reply["status"], solved, "{board}");
        assert_eq!(server.ask("/validate", board), json!({ "status": validated }), "{board}");
        match solved {
            "solved" => assert_eq!(server.ask("/validate", &line(&reply["solution"]))["status"], "solved"),
            _ => assert_eq!(reply["solution"], rows(board)),
        }
    }
}

#[test]
fn a_new_board_has_one_solution_and_its_level() {
    let server = Server::start();
    for (asked, graded) in [("easy", "easy"), ("medium", "medium"), ("hard", "hard"), ("expert", "hard")] {
        let board = line(&server.send(&format!("GET /board?difficulty={asked}"), "", "").json["board"]);
        assert_eq!(ninefold::grade(&board.parse().unwrap()).unwrap().level.to_string(), asked);
        assert_eq!(server.ask("/grade", &board), json!({ "difficulty": graded }));
    }
    assert_eq!(server.send("GET /board", "", "").json, json!({ "board": rows("") }));
}

#[test]
fn a_new_board_meets_a_rating_and_a_number_of_clues() {
    let server = Server::start();
    for query in ["rating=3.0-3.4&clues=32", "difficulty=hard&rating=3-9&clues=32-32"] {
        let board = line(&server.send(&format!("GET /board?{query}"), "", "").json["board"]);
        let rating = ninefold::grade(&board.parse().unwrap()).unwrap().rating;
        assert!((30..40).contains(&rating.tenths()), "{board}");
        assert_eq!(board.matches(|digit| ('1'..='9').contains(&digit)).count(), 32);
    }
    assert_eq!(server.send("GET /board?rating=&clues=", "", "").json, json!({ "board": rows("") }));
}

#[test]
fn a_board_without_one_solution_is_graded_by_its_clues() {
    let server = Server::start();
    for (clues, level) in [(33, "easy"), (32, "medium"), (28, "medium"), (27, "hard")] {
        assert_eq!(server.ask("/grade", &solution(PUZZLE)[..clues])["difficulty"], level);
    }
}

#[test]
fn the_board_may_come_as_json_or_in_parts() {
    let server = Server::start();
    let part =
        format!("--b\r\nContent-Disposition: form-data; name=\"board\"\r\n\r\n{}\r\n--b--\r\n", rows(PUZZLE));
    for (headers, body) in [
        ("Content-Type: application/json\r\n", json!({ "board": rows(PUZZLE) }).to_string()),
        ("Content-Type: text/plain\r\n", json!({ "board": rows(PUZZLE).to_string() }).to_string()),
        ("Content-Type: multipart/form-data; boundary=b\r\n", part),
    ] {
        assert_eq!(server.send("POST /solve", headers, &body).json["solution"], rows(&solution(PUZZLE)));
    }
}

#[test]
fn a_cell_may_be_null_or_a_string() {
    let server = Server::start();
    let blanks = [json!(null), json!(""), json!(" "), json!("."), json!("0"), json!(0)];
    let cell = |(index, symbol): (usize, char)| match symbol.to_digit(10) {
        Some(digit) => [json!(digit), json!(digit.to_string()), json!(f64::from(digit))][index % 3].clone(),
        None => blanks[index % blanks.len()].clone(),
    };
    let cells: Vec<_> = PUZZLE.chars().enumerate().map(cell).collect();
    let board = json!(cells.chunks(9).collect::<Vec<_>>());
    for route in ["/solve", "/grade", "/validate"] {
        for body in [format!("board={board}"), json!({ "board": board }).to_string()] {
            assert_eq!(server.send(&format!("POST {route}"), "", &body).json, server.ask(route, PUZZLE));
        }
    }
}

#[test]
fn a_cell_that_is_no_digit_and_no_blank_is_named() {
    let server = Server::start();
    for cell in
        [json!(-1), json!(1.5), json!(256), json!("12"), json!("x"), json!("é"), json!(true), json!([1])]
    {
        let mut board = rows(PUZZLE);
        board[1][2] = cell;
        let reply = server.send("POST /solve", "", &json!({ "board": board }).to_string());
        assert_eq!(reply.status, 400, "{board}");
        assert!(reply.json["error"].as_str().unwrap().starts_with("r2c3 "), "{}", reply.json);
    }
}

#[test]
fn a_route_may_end_in_a_slash() {
    let server = Server::start();
    for route in ["/solve", "/grade", "/validate"] {
        assert_eq!(server.ask(&format!("{route}/"), PUZZLE), server.ask(route, PUZZLE));
    }
    assert_ne!(line(&server.send("GET /board/?difficulty=easy", "", "").json["board"]), line(&rows("")));
    assert_eq!(server.send("GET /board/", "", "").json, json!({ "board": rows("") }));
    assert_eq!(server.send("GET /solve/", "", "").status, 405);
}

#[test]
fn a_bad_request_gets_its_status_and_cause() {
    let server = Server::start();
    for (request, body, status, cause) in [
        ("POST /solve", "board=[[1,2".into(), 400, "9 rows"),
        ("POST /solve", format!("board={}", rows("5").to_string().replace('5', "10")), 400, "0 to 9"),
        ("POST /grade", "{\"board\":".into(), 400, "JSON"),
        ("POST /validate", String::new(), 400, "field `board`"),
        ("POST /solve", "x".repeat((64 << 10) + 1), 413, "64 kB"),
        ("GET /board?difficulty=fiendish", String::new(), 400, "easy, medium"),
        ("GET /board?difficulty=easy&rating=3.0", String::new(), 400, "outside the level easy"),
        ("GET /board?rating=high", String::new(), 400, "3.0-4.5"),
        ("GET /board?clues=16", String::new(), 400, "fewer than 17"),
        ("GET /solve", String::new(), 405, "POST /solve"),
        ("GET /", String::new(), 404, "GET /board"),
    ] {
        let reply = server.send(request, "", &body);
        assert_eq!(reply.status, status, "{request}");
        assert!(reply.json["error"].as_str().unwrap().contains(cause), "{}", reply.json);
    }
}

#[test]
fn a_preflight_request_is_answered() {
    let asking = "Origin: http://localhost:3000\r\nAccess-Control-Request-Method: POST\r\n";
    let reply = Server::start().send("OPTIONS /solve", asking, "");
    assert_eq!(reply.status, 200);
    assert!(reply.head.contains("access-control-allow-headers: *"), "{}", reply.head);
}

#[test]
fn many_clients_at_once_are_all_answered() {
    let server = &Server::start();
    let expected = &json!({ "difficulty": "hard", "solution": rows(&solution(HARDEST)), "status": "solved" });
    thread::scope(|scope| {
        for client in 0..200 {
            scope.spawn(move || match client % 4 {
                0 => assert_eq!(server.send("POST /solve", "", "garbage").status, 400),
                1 => assert_eq!(server.send("GET /board?difficulty=easy", "", "").status, 200),
                _ => assert_eq!(&server.ask("/solve", HARDEST), expected),
            });
        }
    });
}

#[test]
fn a_client_that_stalls_or_idles_is_hung_up_on() {
    let server = Server::run(serve("0").args(IMPATIENT));
    for sent in ["", "GET /bo", "GET /board HTTP/1.1\r\nHost: loc"] {
        assert_eq!(until_closed(server.stall_after(sent)), "");
    }
    assert!(server.replies(WHOLE_REQUEST, 200));
    assert!(server.replies(&format!("{WHOLE_REQUEST}GET /bo"), 200));
    for (request, rest, status) in [
        ("POST /solve", "Content-Length: 99\r\n\r\nboard=", 408),
        ("POST /solve", "Transfer-Encoding: chunked\r\n\r\n9\r\nboard=", 408),
        (
            "POST /solve",
            "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 99\r\n\r\n--b",
            408,
        ),
        ("POST /nowhere", "Content-Length: 99\r\n\r\n", 404),
        ("GET /board", "Content-Length: 99\r\n\r\n", 200),
    ] {
        assert!(
            server.replies(&format!("{request} HTTP/1.1\r\nHost: localhost\r\n{rest}"), status),
            "{rest}"
        );
    }
}

#[test]
fn a_client_that_reads_no_replies_is_hung_up_on() {
    let server = Server::run(serve("0").args(IMPATIENT));
    let (mut stream, requests) = (server.stall_after(""), WHOLE_REQUEST.repeat(1000));
    let error = (0..2000).find_map(|_| stream.write_all(requests.as_bytes()).err()).unwrap();
    assert!(
        !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
        "the connection stays open"
    );
}

#[cfg(unix)]
#[test]
fn it_outlives_running_out_of_file_descriptors() {
    let program = serve("0");
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"ulimit -n 32 && exec "$@""#, "sh"]);
    let server = Server::run(limited.arg(program.get_program()).args(program.get_args()).args(IMPATIENT));
    let _stalled: Vec<_> = (0..80).map(|_| server.stall_after("GET /bo")).collect();
    assert!(server.replies(WHOLE_REQUEST, 200));
}

#[test]
fn it_listens_on_loopback_and_says_when_the_port_is_taken() {
    let server = Server::start();
    let second = serve(server.address.strip_prefix("127.0.0.1:").unwrap()).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains("cannot listen"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_stops_it_cleanly() {
    let mut server = Server::start();
    let interrupt = format!("kill -INT {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
