//! The folder of the browser build.

use std::{
    env,
    path::{Path, PathBuf},
};

use http_body_util::BodyExt;
use hyper::{
    Request, Response, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};
use tower_http::services::ServeDir;

use crate::http::Body;

/// Where the build is from the program's folder: in a checkout, in a package, and in the zip for Windows.
const USUAL_FOLDERS: &[&str] = if cfg!(windows) { &["web", "../web"] } else { &["../web", "../share/recess/web"] };
/// All but the page and its service worker is in a folder with this prefix, which is named after its content.
const VERSION_PREFIX: &str = "app-";

#[derive(Clone)]
pub struct BrowserBuild {
    /// This has no symbolic link in it.
    folder: PathBuf,
}

impl BrowserBuild {
    /// Returns `None` if the folder holds no build.
    pub fn at(folder: &Path) -> Option<Self> {
        let folder = folder.canonicalize().ok()?;
        folder.join("service-worker.js").is_file().then_some(Self { folder })
    }

    /// Finds the build that came with this program.
    pub fn beside_program() -> Option<Self> {
        let program = env::current_exe().ok()?;
        USUAL_FOLDERS.iter().find_map(|folder| Self::at(&program.parent()?.join(folder)))
    }

    pub(super) fn has_version(&self, version: &str) -> bool {
        version.starts_with(VERSION_PREFIX) && self.contains(version)
    }

    /// No file of a build is hidden or has a name that needs escaping.
    fn contains(&self, path: &str) -> bool {
        let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./".contains(&byte));
        is_plain
            && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
            && self.folder.join(path).canonicalize().is_ok_and(|real| real.starts_with(&self.folder))
    }

    pub(super) async fn respond(
        &self,
        mut request: Request<Incoming>,
        path: &str,
    ) -> Result<Response<Body>, StatusCode> {
        let path = if path.is_empty() { "index.html" } else { path };
        if !self.contains(path) {
            return Err(StatusCode::NOT_FOUND);
        }
        *request.uri_mut() = format!("/{path}").parse().map_err(|_| StatusCode::NOT_FOUND)?;
        // A package gives its files a fixed date, which says nothing of their version.
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
        let mut files =
            ServeDir::new(&self.folder).append_index_html_on_directories(false).precompressed_br().precompressed_gzip();
        let mut response = files.try_call(request).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        let lifetime = if path.starts_with(VERSION_PREFIX) { "max-age=31536000, immutable" } else { "no-cache" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(lifetime));
        Ok(response.map(BodyExt::boxed_unsync))
    }
}
