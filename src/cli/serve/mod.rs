//! `ninefold serve`: starting and stopping the HTTP API.

mod connections;
mod routes;
mod sugoku;
mod write_timeout;

use std::io::{self, Write};
use std::time::Duration;

use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::{runtime, signal, time};

/// How long the requests under way have to finish, once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);
/// A body may take this many times as long as the headers.
const BODY_ALLOWANCE: u32 = 3;

/// `timeout` is how long a client may keep the server waiting.
pub fn run(host: &str, port: u16, threads: usize, timeout: Duration) -> io::Result<()> {
    // Generating takes at most half of these, so that it cannot hold up the quick answers.
    let runtime =
        runtime::Builder::new_current_thread().max_blocking_threads(2 * threads).enable_all().build()?;
    let outcome = runtime.block_on(serve(host, port, threads, timeout));
    runtime.shutdown_background();
    outcome
}

async fn serve(host: &str, port: u16, threads: usize, timeout: Duration) -> io::Result<()> {
    let listener = TcpListener::bind((host, port))
        .await
        .map_err(|error| io::Error::other(format!("cannot listen on {host}, port {port}: {error}")))?;
    let stop_signal = stop_signal()?;
    // The server is of use even where nobody reads this.
    let _ = writeln!(io::stdout(), "Listening on http://{}", listener.local_addr()?);
    let (router, open) = (routes::router(threads, BODY_ALLOWANCE * timeout), GracefulShutdown::new());
    tokio::select! {
        () = connections::accept_all(listener, router, timeout, &open) => {}
        () = stop_signal => {}
    }
    // Requests that are still under way after this are dropped.
    let _ = time::timeout(SHUTDOWN_GRACE, open.shutdown()).await;
    Ok(())
}

/// Ctrl+C, or a service manager's request to stop. It is heard from this call on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
