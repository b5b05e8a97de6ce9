//! The routes, and the limits on a request.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, RawQuery, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::{task, time};
use tower_http::cors::CorsLayer;

use super::sugoku;
use crate::api::Grid;
use crate::api::generator_options::{GeneratorOptions, parse_clues, parse_rating};
use crate::api::records::Named;
use crate::cli::random_seed;

const MAX_BODY_BYTES: usize = 64 << 10;

#[derive(Clone)]
struct Limits {
    /// A permit for each puzzle that may be in the making.
    generators: Arc<Semaphore>,
    body_timeout: Duration,
}

type JsonReply = Result<Json<Value>, HttpError>;

/// An error status, and the cause to send with it.
struct HttpError(StatusCode, String);

impl HttpError {
    fn bad_request(cause: impl Into<String>) -> Self {
        Self(StatusCode::BAD_REQUEST, cause.into())
    }

    fn unavailable(cause: impl ToString) -> Self {
        Self(StatusCode::SERVICE_UNAVAILABLE, cause.to_string())
    }

    fn of_body(status: StatusCode) -> Self {
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => Self(status, "the body is over the limit of 64 kB".into()),
            _ => Self::bad_request("the body is cut short or malformed"),
        }
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

/// At most `generators` puzzles are made at a time, and other requests for one wait their turn.
pub fn router(generators: usize, body_timeout: Duration) -> Router {
    let answering =
        |answer: fn(&Grid) -> Value| post(move |PostedBoard(grid)| work(move || Ok(answer(&grid))));
    let refusing = |status| {
        async move || {
            HttpError(status, "the routes are GET /board, and POST /solve, /grade and /validate".into())
        }
    };
    let mut router = Router::new();
    for (path, handler) in [
        ("/board", get(board)),
        ("/solve", answering(sugoku::solve)),
        ("/grade", answering(sugoku::grade)),
        ("/validate", answering(sugoku::validate)),
    ] {
        // suGOku redirects a final slash. Answering it at once also serves clients that follow no redirect.
        router = router.route(path, handler.clone()).route(&format!("{path}/"), handler);
    }
    router
        .fallback(refusing(StatusCode::NOT_FOUND))
        .method_not_allowed_fallback(refusing(StatusCode::METHOD_NOT_ALLOWED))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(CorsLayer::permissive().allow_private_network(true))
        .with_state(Limits { generators: Arc::new(Semaphore::new(generators)), body_timeout })
}

async fn board(State(limits): State<Limits>, RawQuery(query): RawQuery) -> JsonReply {
    let Some(options) = board_options(&query.unwrap_or_default()).map_err(HttpError::bad_request)? else {
        return Ok(Json(sugoku::board(&Grid::EMPTY)));
    };
    let generator = options.generator(random_seed().map_err(HttpError::unavailable)?);
    let turn = limits.generators.acquire_owned().await.map_err(HttpError::unavailable)?;
    work(move || {
        // The turn lasts as long as the search, even if the client leaves.
        let _turn = turn;
        generator.generate().map(|puzzle| sugoku::board(&puzzle)).map_err(HttpError::unavailable)
    })
    .await
}

/// `None` if the query asks for nothing.
fn board_options(query: &str) -> Result<Option<GeneratorOptions>, String> {
    let field = |name| form_field(query.as_bytes(), name).filter(|value| !value.is_empty());
    let level = field("difficulty").map(|name| Named::named(&name.to_ascii_lowercase())).transpose()?;
    let rating = field("rating").as_deref().map(parse_rating).transpose()?;
    let clues = field("clues").as_deref().map(parse_clues).transpose()?;
    if level.is_none() && rating.is_none() && clues.is_none() {
        return Ok(None);
    }
    GeneratorOptions { level, rating, clues, ..GeneratorOptions::default() }.checked().map(Some)
}

/// Runs the engine off the thread that serves the connections.
async fn work(job: impl FnOnce() -> Result<Value, HttpError> + Send + 'static) -> JsonReply {
    task::spawn_blocking(job).await.map_err(HttpError::unavailable)?.map(Json)
}

/// The `board` of a form or a JSON body.
struct PostedBoard(Grid);

impl FromRequest<Limits> for PostedBoard {
    type Rejection = HttpError;

    async fn from_request(request: Request, limits: &Limits) -> Result<Self, HttpError> {
        let too_slow = |_| HttpError(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time".into());
        let field = time::timeout(limits.body_timeout, board_field(request)).await.map_err(too_slow)??;
        let field = field
            .ok_or_else(|| HttpError::bad_request("send a form or a JSON object with the field `board`"))?;
        sugoku::parse_board(&field).map(Self).map_err(HttpError::bad_request)
    }
}

/// Clients often leave out the content type or get it wrong, so JSON is known by its brace.
async fn board_field(request: Request) -> Result<Option<Value>, HttpError> {
    if request.headers().get("content-type").is_some_and(|it| it.as_bytes().starts_with(b"multipart/")) {
        let mut form =
            Multipart::from_request(request, &()).await.map_err(|it| HttpError::of_body(it.status()))?;
        while let Some(field) = form.next_field().await.map_err(|it| HttpError::of_body(it.status()))? {
            if field.name() == Some("board") {
                let text = field.text().await.map_err(|it| HttpError::of_body(it.status()))?;
                return Ok(Some(text.into()));
            }
        }
        return Ok(None);
    }
    let body = Bytes::from_request(request, &()).await.map_err(|it| HttpError::of_body(it.status()))?;
    if !body.trim_ascii_start().starts_with(b"{") {
        return Ok(form_field(&body, "board").map(Value::from));
    }
    let malformed = |error| HttpError::bad_request(format!("the body is not valid JSON: {error}"));
    Ok(serde_json::from_slice::<Value>(&body).map_err(malformed)?.get_mut("board").map(Value::take))
}

fn form_field(form: &[u8], name: &str) -> Option<String> {
    form_urlencoded::parse(form).find(|(key, _)| key == name).map(|(_, value)| value.into())
}
