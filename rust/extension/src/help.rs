use godot::sys;

/// The crate files the help of a property such as `type` under its Rust spelling, `r#type`, where
/// the editor does not find it. So those pages are loaded again.
pub fn mend_keywords() {
    const RAW: &str = "name=\"r#";
    for page in godot::docs::__gather_xml_docs().filter(|page| page.contains(RAW)) {
        let page = page.replace(RAW, "name=\"");
        // SAFETY: this is the editor's stage, and the text is UTF-8 of the given length.
        unsafe {
            let load = sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len);
            load(page.as_ptr().cast(), page.len() as i64);
        }
    }
}
