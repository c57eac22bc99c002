//! A web export on loopback, with no special headers, as itch.io serves one.

use crate::paths;
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::path::{Path, PathBuf};
use tiny_http::{Header, Request, Response};

pub struct Site {
    server: tiny_http::Server,
    folder: PathBuf,
}

impl Site {
    /// Port 0 takes any that is free.
    pub fn open(folder: &Path, port: u16) -> Result<Self> {
        let server = tiny_http::Server::http(("127.0.0.1", port))
            .map_err(|cause| anyhow!("cannot serve on port {port}: {cause}"))?;
        Ok(Self { server, folder: folder.to_owned() })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    /// Never returns.
    pub fn serve(&self) {
        for request in self.server.incoming_requests() {
            // A browser that reloads hangs up in the middle of an answer.
            _ = match self.find(&request) {
                Ok(response) => request.respond(response),
                Err(_) => request.respond(Response::empty(404)),
            };
        }
    }

    fn find(&self, request: &Request) -> Result<Response<File>> {
        let path = request.url().split('?').next().unwrap_or_default();
        let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
        let files = paths::files_in(&self.folder)?;
        let file = files.iter().find(|file| *file == Path::new(name)).context("no such file")?;
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        };
        let header =
            Header::from_bytes("Content-Type", kind).map_err(|()| anyhow!("bad header"))?;
        Ok(Response::from_file(File::open(self.folder.join(file))?).with_header(header))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Write, read_to_string};
    use std::net::TcpStream;

    #[test]
    fn it_serves_the_export_on_loopback_and_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        for (file, text) in [("web/index.html", "page"), ("web/a.wasm", "code"), ("notes", "mine")]
        {
            paths::put(&folder.path().join(file), text.as_bytes()).unwrap();
        }
        let site = Site::open(&folder.path().join("web"), 0).unwrap();
        let address = site.server.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        std::thread::spawn(move || site.serve());
        let get = |path: &str| {
            let mut stream = TcpStream::connect(address).unwrap();
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            read_to_string(stream).unwrap()
        };
        assert!(get("/?from=itch").ends_with("page"));
        assert!(get("/a.wasm").contains("application/wasm"));
        assert!(get("/../notes").starts_with("HTTP/1.0 404"));
    }
}
