//! On Linux the editor unloads a dev library to reload it. A worker thread that has used the old one
//! would run the standard library's clean-up in it as it ends, and crash. So a dev library registers
//! none, and leaks a few bytes for each thread. `build.rs` sends the registration here.

use std::ffi::{c_int, c_uint, c_void};

type Destructor = Option<unsafe extern "C" fn(*mut c_void)>;

unsafe extern "C" {
    fn __real_pthread_key_create(key: *mut c_uint, destructor: Destructor) -> c_int;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_pthread_key_create(key: *mut c_uint, _: Destructor) -> c_int {
    // SAFETY: the caller vouches for `key`, and a key may have no destructor.
    unsafe { __real_pthread_key_create(key, None) }
}
