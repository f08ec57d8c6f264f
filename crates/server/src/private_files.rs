//! Files and folders that only their owner may read, for secrets.
//!
//! On Windows a user's data folder is private already.

use std::{fs, io, path::Path};

use atomic_write_file::AtomicWriteFile;

/// Creates the folder if it is missing, and makes it private.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    restrict(path)
}

/// Makes a folder and everything in it private.
pub fn restrict_all(path: &Path) -> io::Result<()> {
    restrict(path)?;
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        // A link is left alone, since it may lead anywhere.
        if entry.file_type()?.is_dir() {
            restrict_all(&entry.path())?;
        } else if entry.file_type()?.is_file() {
            restrict(&entry.path())?;
        }
    }
    Ok(())
}

/// Removes all of other users' permissions on a file or folder.
#[cfg(unix)]
pub fn restrict(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
}

#[cfg(not(unix))]
pub fn restrict(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Opens a private file that atomically replaces the one at `path` when it is committed.
pub fn replace(path: &Path) -> io::Result<AtomicWriteFile> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt as _;

        use atomic_write_file::unix::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    options.open(path)
}
