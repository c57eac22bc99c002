//! `#[kit_class]` declares a class and its properties; `#[kit_api]` its methods and signals.

mod api;
mod options;
mod property;

use options::Options;
use proc_macro2::TokenStream;
use property::Property;
use quote::{format_ident, quote};
use syn::{Field, Ident, ItemImpl, ItemStruct, parse_macro_input, parse_quote};

/// `#[kit_class(Node)]` makes a struct a tool class with that base; `options.rs` lists what may
/// follow it. Fields marked `#[property(...)]` become Godot properties; `property.rs` lists the keys.
#[proc_macro_attribute]
pub fn kit_class(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    let options = parse_macro_input!(options as Options);
    let item = parse_macro_input!(item as ItemStruct);
    expand(&options, item).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Takes the place of `#[godot_api]`. Each `#[signal]` becomes a method of the class's `Outbox`,
/// and each `#[func]` refuses another thread's call to a node in the tree.
#[proc_macro_attribute]
pub fn kit_api(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    api::expand(options.into(), parse_macro_input!(item as ItemImpl)).into()
}

fn expand(options: &Options, item: ItemStruct) -> syn::Result<TokenStream> {
    let Options { base, is_saved, .. } = options;
    let ItemStruct { attrs, vis, ident: class, fields, .. } = item;
    let (mut declared, mut properties) = (Vec::new(), Vec::new());
    for mut field in fields.into_iter().chain(is_saved.then(last_error)) {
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
    let callbacks = match base.to_string().as_str() {
        "Resource" => resource(options, &class),
        "RefCounted" => counted(&class),
        _ => node(options, &class),
    };
    let state_methods = is_saved.then(|| saving(options, &class));
    let dice = properties.iter().filter_map(Property::dice_accessor);
    let init_core = options.has_lookout.then(|| {
        quote!(#[init(val = crate::kit::Core::with_lookout::<#class>(base.to_init_gd().upcast()))])
    });
    let (data_type, data) = match &options.data {
        Some(data_type) => {
            declared.push(quote!(pub(crate) data: crate::kit::Own<#data_type>));
            (quote!(#data_type), quote!(Some(&self.data)))
        }
        None => (quote!(()), quote!(None)),
    };
    Ok(quote! {
        #(#attrs)*
        #[derive(GodotClass)]
        #[class(tool, init, base = #base)]
        #vis struct #class {
            #(#declared,)*
            #init_core
            pub(crate) core: crate::kit::Core,
            base: Base<#base>,
        }

        impl crate::kit::HasCore for #class {
            type Data = #data_type;

            fn core(&mut self) -> &mut crate::kit::Core {
                &mut self.core
            }

            fn data(&self) -> Option<&crate::kit::Own<#data_type>> {
                #data
            }

            #(#dice)*
        }

        #callbacks

        #[godot_api(secondary)]
        impl #class { #(#accessors)* }

        #state_methods

        #(#stand_ins)*

        #[allow(non_upper_case_globals)]
        impl #functions { #(#names)* }
    })
}

fn saving(options: &Options, class: &Ident) -> TokenStream {
    let saved = options.state.as_ref().map(|(place, state)| {
        quote! {
            impl crate::files::Saved for #class {
                type State = #state;

                fn state(&self) -> #state { self.#place.clone() }

                fn restore(&mut self, state: #state) { self.#place = state; }
            }
        }
    });
    let found_by_capture = (!options.outlasts_games).then(|| {
        quote! {
            ::godot::sys::shard_add!(crate::files::classes::CLASSES; {
                const CLASS: crate::files::classes::Class<#class> =
                    crate::files::classes::Class::new(stringify!(#class));
                &CLASS
            });
        }
    });
    quote!(crate::files::state_methods!(#class); #saved #found_by_capture)
}

fn last_error() -> Field {
    parse_quote! {
        #[doc = " The reason why the last call to `set_state`, or to a method that uses a file,"]
        #[doc = " failed. Empty if it succeeded."]
        #[property(get = core.last_error)]
        last_error: String
    }
}

/// A Resource has no signals or methods of its own.
fn resource(options: &Options, class: &Ident) -> TokenStream {
    let adjustment = options.adjusts_properties.then(|| {
        quote! {
            #[godot_api]
            impl ::godot::classes::IResource for #class {
                fn on_validate_property(&self, property: &mut ::godot::register::info::PropertyInfo) {
                    crate::kit::Kit::adjust_property(self, property);
                }
            }
        }
    });
    let counted = counted(class);
    quote! {
        #[godot_api]
        impl #class {}

        #adjustment
        #counted
    }
}

fn counted(class: &Ident) -> TokenStream {
    quote! {
        #[::godot::register::godot_dyn]
        impl crate::kit::KitResource for #class {}
    }
}

/// Passes the engine's callbacks on to the `Kit` trait.
fn node(Options { base, has_lookout, .. }: &Options, class: &Ident) -> TokenStream {
    let interface = format_ident!("I{base}");
    let notification = match base.to_string().as_str() {
        "Node" => quote!(NodeNotification),
        "Node2D" => quote!(CanvasItemNotification),
        "Node3D" => quote!(Node3DNotification),
        _ => quote!(ControlNotification),
    };
    let on_notification = (!has_lookout).then(|| {
        quote! {
            fn on_notification(&mut self, what: ::godot::classes::notify::#notification) {
                crate::kit::notify(self, what.into());
            }
        }
    });
    let disown_lookout = has_lookout
        .then(|| quote!(crate::kit::disown_lookout(self.base().upcast_ref(), property);));
    quote! {
        #[godot_api]
        impl ::godot::classes::#interface for #class {
            #on_notification

            fn on_validate_property(&self, property: &mut ::godot::register::info::PropertyInfo) {
                #disown_lookout
                self.core.adjust_property(property);
                crate::kit::Kit::adjust_property(self, property);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                crate::kit::Kit::warnings(self)
            }
        }

        #[::godot::register::godot_dyn]
        impl crate::kit::Warns for #class {
            fn kit_warnings(&self) -> PackedStringArray {
                crate::kit::Kit::warnings(self)
            }
        }
    }
}
