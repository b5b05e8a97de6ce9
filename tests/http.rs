//! `ninefold serve`, as suGOku's clients would use it.
#![cfg(feature = "serve")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::{Value, json};

const PUZZLE: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// Arto Inkala's puzzle of 2012.
const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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
        let mut process = serve("0").stdout(Stdio::piped()).spawn().unwrap();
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
fn a_bad_request_gets_its_status_and_cause() {
    let server = Server::start();
    for (request, body, status, cause) in [
        ("POST /solve", "board=[[1,2".into(), 400, "9 rows"),
        ("POST /solve", format!("board={}", rows("5").to_string().replace('5', "10")), 400, "0 to 9"),
        ("POST /grade", "{\"board\":".into(), 400, "JSON"),
        ("POST /validate", String::new(), 400, "field `board`"),
        ("POST /solve", "x".repeat((64 << 10) + 1), 413, "64 kB"),
        ("GET /board?difficulty=fiendish", String::new(), 400, "easy, medium"),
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
