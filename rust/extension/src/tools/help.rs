use godot::sys;

/// How the crate files the help of a property such as `type`: under its Rust spelling, `r#type`.
const RAW_NAME: &str = "name=\"r#";

/// The F1 page of each class, in Godot's XML.
pub fn pages() -> impl Iterator<Item = String> {
    godot::docs::__gather_xml_docs().map(|page| mended(&page))
}

/// The editor does not find help under a raw name, so the pages that have one are loaded again.
pub fn mend_keywords() {
    for page in godot::docs::__gather_xml_docs().filter(|page| page.contains(RAW_NAME)) {
        let page = mended(&page);
        // SAFETY: this is the editor's stage, and the text is UTF-8 of the given length.
        unsafe {
            let load = sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len);
            load(page.as_ptr().cast(), page.len() as i64);
        }
    }
}

fn mended(page: &str) -> String {
    page.replace(RAW_NAME, "name=\"")
}
