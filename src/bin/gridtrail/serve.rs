//! A server for the page and one map, on loopback only.

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use axum::Router;
use axum::body::Bytes;
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::map_request;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::input::{self, Reading};
use crate::options::Ends;
use crate::{output, site};

/// Browsers keep an autosave for each port, so the usual one stays the same.
const USUAL_PORT: u16 = 7878;

#[derive(clap::Args)]
pub struct Args {
    /// A map to open, or - for standard input
    map: Option<PathBuf>,
    /// The port; 0 picks a free one [default: 7878, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    fn packed_scene(&self, map: &Path) -> Result<String> {
        let mut input = self.reading.open(map)?;
        self.ends.place(&mut input)?;
        input.scene.check_fits().map_err(|cause| anyhow!("{}: {cause}", input::name(map)))?;
        Ok(input.into_scene().pack())
    }

    pub fn run(self) -> Result<()> {
        let scene = self.map.as_deref().map(|map| self.packed_scene(map)).transpose()?;
        let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match self.port {
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        };
        let url = format!("http://{}/", listener.local_addr()?);
        output::print(&url)?;
        output::remark("gridtrail", "the page is served at this address; Ctrl+C stops it");
        if !self.no_open {
            // A browser in the terminal would not return until it had been served.
            std::thread::spawn(move || {
                if webbrowser::open(&url).is_err() {
                    output::remark("note", "no browser was found, so open the address in one");
                }
            });
        }
        listener.set_nonblocking(true)?;
        let routes = routes(&scene.unwrap_or_default());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await?)
        })
    }
}

fn routes(packed_scene: &str) -> Router {
    let mut router = Router::new();
    for asset in site::assets(packed_scene) {
        let headers = [
            (header::CONTENT_TYPE, asset.media_type),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let reply = get((headers, Bytes::from(asset.bytes.into_owned())));
        if asset.name == "index.html" {
            router = router.route("/", reply.clone());
        }
        router = router.route(&format!("/{}", asset.name), reply);
    }
    router.layer(CompressionLayer::new()).layer(map_request(async |request: Request| {
        let refusal = (StatusCode::FORBIDDEN, "gridtrail answers only to loopback host names\n");
        if names_loopback(&request) { Ok(request) } else { Err(refusal) }
    }))
}

/// Another site could point its own name at 127.0.0.1, and so read the map.
fn names_loopback(request: &Request) -> bool {
    let host = request.headers().get(header::HOST);
    host.and_then(|host| Authority::try_from(host.as_bytes()).ok()).is_some_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}
