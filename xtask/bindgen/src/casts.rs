//! wasm-bindgen rewrites each call of a cast, such as from a closure to a JavaScript function, but only
//! in the main file. One that is called from another file crashes. Inlining decides where a call ends
//! up, so a release build may have that fault though every test passes.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use walrus::{
    FunctionId, Module,
    ir::{Call, Visitor, dfs_in_order},
};

/// Every cast calls this import.
const MARKER: &str = "__wbindgen_describe_generic_import";

/// Fails if splitting `whole` took a call of a cast out of `main`.
pub fn check(whole: &[u8], main: &[u8]) -> Result<()> {
    let (all, kept) = (callers_of_casts(whole)?, callers_of_casts(main)?);
    ensure!(!kept.is_empty(), "no cast was found: wasm-bindgen may have renamed {MARKER}");
    let moved: Vec<_> = all.difference(&kept).collect();
    ensure!(
        moved.is_empty(),
        "these would crash outside the main file. Move each one's cast into a function that the main \
         file calls too, and that is neither generic nor inlined: {moved:#?}"
    );
    Ok(())
}

fn callers_of_casts(wasm: &[u8]) -> Result<BTreeSet<String>> {
    let module = Module::from_buffer(wasm)?;
    let markers = module.imports.iter().filter(|import| import.name == MARKER);
    let markers = markers.flat_map(|it| module.imports.get_func(&it.module, MARKER)).collect();
    let casts = callers(&module, &markers);
    Ok(callers(&module, &casts)
        .into_iter()
        .filter_map(|id| module.funcs.get(id).name.clone())
        .collect())
}

fn callers(module: &Module, callees: &BTreeSet<FunctionId>) -> BTreeSet<FunctionId> {
    let calling = module.funcs.iter_local().filter(|(_, function)| {
        let mut calls = Calls::default();
        dfs_in_order(&mut calls, function, function.entry_block());
        !calls.0.is_disjoint(callees)
    });
    calling.map(|(id, _)| id).collect()
}

#[derive(Default)]
struct Calls(BTreeSet<FunctionId>);

impl Visitor<'_> for Calls {
    fn visit_call(&mut self, call: &Call) {
        self.0.insert(call.func);
    }
}
