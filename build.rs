//! Builds the page, so that the command can carry it: see "The page in the binary" in
//! ARCHITECTURE.md.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cli")]
    if let Err(error) = page::build() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "cli")]
mod page {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, fs};

    use wasm_bindgen_cli_support::Bindgen;
    use wasm_split_cli_support::Options;

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    const TARGET: &str = "wasm32-unknown-unknown";

    pub fn build() -> Result<()> {
        for input in ["src", "page", "Cargo.toml", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={input}");
        }
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let (modules, site) = (compile(&out)?, out.join("site"));
        fs::create_dir_all(&site)?;
        let page = split(&fs::read(modules.join("page.wasm"))?, &site)?;
        let mut bindgen = Bindgen::new();
        // The extras share the page's memory and table.
        bindgen.web(true)?.keep_lld_exports(true).input_path(page);
        bind(&mut bindgen, &site.join("page"), "page/boot.js")?;
        // A page opened from disk can start a worker only from a classic script.
        let mut bindgen = Bindgen::new();
        bindgen.no_modules(true)?.input_path(modules.join("worker.wasm"));
        bind(&mut bindgen, &site.join("worker"), "page/worker.js")?;
        Ok(fs::write(site.join("index.html"), assemble("index.html")?)?)
    }

    /// Writes the extras and their loader into `site`, and returns the file with the rest.
    fn split(page: &[u8], site: &Path) -> Result<PathBuf> {
        let (mut options, rest) = (Options::new(page), site.with_file_name("page.wasm"));
        (options.output_dir, options.main_out_path) = (site, &rest);
        (options.link_name, options.main_module) = ("extras.js", "page.js");
        wasm_split_cli_support::transform(options)?;
        // Extras fit only the build that they were cut from. Under a name of their own, a page
        // that outlives an upgrade fails to find them, and does not crash on the new ones.
        let build = BuildHasherDefault::<DefaultHasher>::default().hash_one(page);
        let (name, loader) = (format!("extras-{build:x}.wasm"), site.join("extras.js"));
        fs::write(&loader, fs::read_to_string(&loader)?.replace("split_extras.wasm", &name))?;
        println!("cargo::rustc-env=EXTRAS_WASM={name}");
        Ok(rest)
    }

    fn bind(bindgen: &mut Bindgen, stem: &Path, boot: &str) -> Result<()> {
        let bindgen = bindgen.remove_producers_section(true).remove_name_section(true);
        let mut bound = bindgen.generate_output()?;
        let mut script = [bound.js(), &fs::read_to_string(boot)?].concat();
        // Each of these names ends in a hash, which does not compress.
        let imports = bound.wasm_mut().imports.iter_mut();
        for (number, import) in imports.filter(|it| it.name.starts_with("__wbg_")).enumerate() {
            let short = format!("_{number}");
            script = script.replace(&import.name, &short);
            import.name = short;
        }
        let script: String = script.lines().flat_map(|line| [line.trim(), "\n"]).collect();
        fs::write(stem.with_extension("js"), script)?;
        Ok(fs::write(stem.with_extension("wasm"), bound.wasm_mut().emit_wasm())?)
    }

    /// Builds both binaries, and returns their folder.
    fn compile(out: &Path) -> Result<PathBuf> {
        let ask = ["--print", "target-libdir", "--target", TARGET];
        let libraries = Command::new(env::var("RUSTC")?).args(ask).output()?.stdout;
        if !Path::new(String::from_utf8(libraries)?.trim()).is_dir() {
            return Err(format!(
                "the page needs Rust's WebAssembly target: run `rustup target add {TARGET}`. For \
                 the library alone, depend on gridtrail with `default-features = false`"
            )
            .into());
        }
        let folder = env::var_os("GRIDTRAIL_PAGE_BUILD").map_or(out.join("build"), PathBuf::from);
        // Only the views are built for size alone, since that halves the speed of a search.
        for arguments in [&["--bin=page", "--", "-Copt-level=z"][..], &["--bin=worker"]] {
            if !cargo(&folder)?.args(arguments).status()?.success() {
                return Err("the page did not compile".into());
            }
        }
        Ok(folder.join(TARGET).join("page"))
    }

    /// The outer build holds the locks on its own folders, and its flags are for the host.
    fn cargo(folder: &Path) -> Result<Command> {
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo
            .args(["rustc", "--profile=page", "--no-default-features", "--features=web"])
            .args(["--target", TARGET])
            .env("CARGO_TARGET_DIR", folder)
            .env("CARGO_BUILD_BUILD_DIR", folder)
            .env("CARGO_ENCODED_RUSTFLAGS", flags()?)
            .env_remove("RUSTC_WORKSPACE_WRAPPER");
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO_FEATURE_") {
                cargo.env_remove(name);
            }
        }
        Ok(cargo)
    }

    fn flags() -> Result<String> {
        // Splitting follows the relocations.
        let mut flags =
            ["-Ctarget-feature=+simd128", "-Clink-arg=--emit-relocs"].map(str::to_owned).to_vec();
        // A published page should not name its builder's folders in its panic messages.
        let registry = Path::new(&env::var("CARGO_HOME").unwrap_or_default()).join("registry/src");
        for source in fs::read_dir(registry).into_iter().flatten() {
            flags.push(format!("--remap-path-prefix={}=", source?.path().display()));
        }
        Ok(flags.join("\x1f"))
    }

    /// A file of `page/`, with each line `<!--#NAME-->` replaced by that file.
    fn assemble(name: &str) -> Result<String> {
        let text = fs::read_to_string(Path::new("page").join(name))?;
        if name.starts_with("listings/") {
            return Ok(listing(&text));
        }
        let line =
            |line: &str| match line.strip_prefix("<!--#").and_then(|rest| rest.strip_suffix("-->"))
            {
                Some(name) => assemble(name),
                None => Ok(format!("{line}\n")),
            };
        text.lines().map(str::trim).map(line).collect()
    }

    /// Rust as HTML, without its imports.
    fn listing(source: &str) -> String {
        let source = source.replace('&', "&amp;").replace('<', "&lt;");
        let lines = source.lines().skip_while(|line| line.is_empty() || line.starts_with("use "));
        let marked = lines.map(|line| match line.split_once("//") {
            Some((code, comment)) => format!("{code}<i>//{comment}</i>"),
            None => line.to_owned(),
        });
        format!(
            "<pre tabindex=\"0\"><code>{}</code></pre>\n",
            marked.collect::<Vec<_>>().join("\n")
        )
    }
}
