use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::command;

#[test]
fn it_serves_the_page_alone_and_only_to_loopback_names() {
    let mut server = command("--port 0 --no-open").spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = url.trim_start_matches("http://").trim_end_matches('/');
    let head = |path: &str, host: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), Vec::new());
        let headers = format!("Host: {host}\r\nAccept-Encoding: gzip\r\nConnection: close");
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).split("\r\n\r\n").next().unwrap().to_owned()
    };
    let asked = [
        ("/page.wasm", address, "200"),
        ("/", "localhost:1", "200"),
        ("/", "[::1]", "200"),
        ("/", "localhost.example", "403"),
        ("/", "127.0.0.1.example", "403"),
        ("/Cargo.toml", address, "404"),
        ("/../Cargo.toml", address, "404"),
    ];
    let heads = asked.map(|(path, host, _)| head(path, host));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    assert_eq!(heads.each_ref().map(|head| &head[9..12]), asked.map(|case| case.2));
    assert!(heads[0].contains("content-encoding: gzip") && heads[0].contains("application/wasm"));
}
