use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, FnArg, ImplItem, ImplItemFn, ItemImpl, TraitItemFn, Type, parse_quote};

pub fn expand(options: TokenStream, mut block: ItemImpl) -> TokenStream {
    let class = block.self_ty.clone();
    let mut signals = Vec::new();
    for item in &mut block.items {
        match item {
            ImplItem::Fn(method) if is_marked(&method.attrs, "func") => guard(method),
            // A signal has no body, so syn leaves it unparsed.
            ImplItem::Verbatim(tokens) => signals.extend(syn::parse2(tokens.clone())),
            _ => {}
        }
    }
    let emitters = signals.iter().map(|signal| emitter(&class, signal));
    // The crate's own typed signals would emit while the node is borrowed.
    let options = if options.is_empty() { quote!(no_typed_signals) } else { options };
    quote! {
        #[godot_api(#options)]
        #block

        #(#emitters)*
    }
}

fn is_marked(attributes: &[Attribute], marker: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(marker))
}

fn guard(method: &mut ImplItemFn) {
    let name = method.sig.ident.to_string();
    let node = match method.sig.inputs.first() {
        Some(FnArg::Typed(this)) => {
            let this = &this.pat;
            quote!(&#this)
        }
        _ => quote!(&*self.base()),
    };
    let refusal = parse_quote! {
        if !crate::kit::may_call::<Self>(#name, crate::kit::is_in_reach(#node)) {
            return Default::default();
        }
    };
    method.block.stmts.insert(0, refusal);
}

/// `out.died()` queues the signal, and `CombatStats::DIED` names it.
fn emitter(class: &Type, signal: &TraitItemFn) -> TokenStream {
    let method = &signal.sig.ident;
    let name = method.to_string();
    let constant = format_ident!("{}", name.to_uppercase());
    let declared = signal.sig.inputs.iter().filter_map(|argument| match argument {
        FnArg::Typed(argument) => Some((&argument.pat, &argument.ty)),
        FnArg::Receiver(_) => None,
    });
    let (arguments, types): (Vec<_>, Vec<_>) = declared.unzip();
    quote! {
        impl #class {
            pub const #constant: &'static str = #name;
        }

        impl crate::kit::Outbox<#class> {
            pub fn #method(self, #(#arguments: impl crate::kit::Carries<#types>),*) {
                self.signal(#class::#constant, [#(#arguments.into_argument()),*]);
            }
        }
    }
}
