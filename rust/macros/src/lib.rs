//! `#[kit_class]`: one line for each property gives its inspector hint, its help, its argument
//! check and a setter that emits signals safely.

mod property;

use proc_macro2::TokenStream;
use property::Property;
use quote::{format_ident, quote};
use syn::{Ident, ItemStruct, parse_macro_input};

/// `#[kit_class(Node)]` makes a struct a tool class with that base. Fields marked
/// `#[property(...)]` become Godot properties; `property.rs` lists the keys.
#[proc_macro_attribute]
pub fn kit_class(
    base: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    let (base, item) = (parse_macro_input!(base as Ident), parse_macro_input!(item as ItemStruct));
    expand(&base, item).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn expand(base: &Ident, item: ItemStruct) -> syn::Result<TokenStream> {
    let ItemStruct { attrs, vis, ident: class, fields, .. } = item;
    let (mut declared, mut properties) = (Vec::new(), Vec::new());
    for mut field in fields {
        match Property::take_from(&mut field)? {
            Some(property) => {
                declared.push(property.declaration());
                properties.push(property);
            }
            None => declared.push(quote!(#field)),
        }
    }
    let accessors = properties.iter().map(|property| property.accessors(&class));
    let stand_ins = properties.iter().map(|property| property.stand_ins(&class));
    let names = properties.iter().map(Property::registered_names);
    let functions = format_ident!("__godot_{class}_Funcs");
    // A Resource has no signals or methods of its own.
    let resource = (base == "Resource").then(|| {
        quote! {
            impl crate::kit::Kit for #class {}
            #[godot_api]
            impl #class {}
        }
    });
    Ok(quote! {
        #(#attrs)*
        #[derive(GodotClass)]
        #[class(tool, init, base = #base)]
        #vis struct #class {
            #(#declared,)*
            primed: Option<crate::kit::Outbox>,
            base: Base<#base>,
        }

        impl crate::kit::Primed for #class {
            fn primed(&mut self) -> &mut Option<crate::kit::Outbox> {
                &mut self.primed
            }
        }

        #resource

        #[godot_api(secondary)]
        impl #class { #(#accessors)* }

        #(#stand_ins)*

        #[allow(non_upper_case_globals)]
        impl #functions { #(#names)* }
    })
}
