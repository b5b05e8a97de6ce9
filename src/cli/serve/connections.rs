//! Taking connections, and closing those whose clients stall. `axum::serve` would wait on them for ever.

use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time;

use super::write_timeout::WriteTimeout;

const ACCEPT_RETRY: Duration = Duration::from_millis(20);

/// Serves each connection in a task of its own, which `open` can wind down. It never returns.
pub async fn accept_all(listener: TcpListener, router: Router, timeout: Duration, open: &GracefulShutdown) {
    let mut http = http1::Builder::new();
    // The wait for headers starts as soon as a connection is idle, so this limits idling too.
    http.timer(TokioTimer::new()).header_read_timeout(timeout);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Most likely no file descriptor is free. New clients queue until a connection ends.
            time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        let stream = TokioIo::new(WriteTimeout::new(stream, timeout));
        tokio::spawn(open.watch(http.serve_connection(stream, TowerToHyperService::new(router.clone()))));
    }
}
