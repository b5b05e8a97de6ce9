//! `ninefold serve`: starting and stopping the HTTP API.

mod routes;
mod sugoku;

use std::io::{self, Write};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::{runtime, signal, time};

/// How long the requests under way have to finish, once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

pub fn run(host: &str, port: u16, threads: usize) -> io::Result<()> {
    // Generating takes at most half of these, so that it cannot hold up the quick answers.
    let runtime =
        runtime::Builder::new_current_thread().max_blocking_threads(2 * threads).enable_all().build()?;
    let outcome = runtime.block_on(serve(host, port, threads));
    runtime.shutdown_background();
    outcome
}

async fn serve(host: &str, port: u16, threads: usize) -> io::Result<()> {
    let listener = TcpListener::bind((host, port))
        .await
        .map_err(|error| io::Error::other(format!("cannot listen on {host}, port {port}: {error}")))?;
    let stop_signal = stop_signal()?;
    let (stop, stopping) = oneshot::channel::<()>();
    // The server is of use even where nobody reads this.
    let _ = writeln!(io::stdout(), "Listening on http://{}", listener.local_addr()?);
    let server = axum::serve(listener, routes::router(threads)).with_graceful_shutdown(async {
        let _ = stopping.await;
    });
    let server = tokio::spawn(server.into_future());
    stop_signal.await;
    drop(stop);
    match time::timeout(SHUTDOWN_GRACE, server).await {
        Ok(finished) => finished?,
        // Requests that are still under way are dropped.
        Err(_) => Ok(()),
    }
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
