#include "host/response_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#define ZLIB_CONST
#include <zlib.h>

#include "core/common/text.hpp"

namespace palestra::host {
namespace {

namespace http = boost::beast::http;
using Outcome = net::Reply::Outcome;

/// Also covers what the parser's limits do not: chunk framing, trailers and endless 1xx answers.
constexpr std::size_t max_wire_bytes = 16 * net::max_answer_bytes;

/// Where the blank line after the header ends, or npos.
std::size_t end_of_header(std::string_view text) {
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    if (text.substr(at).starts_with("\n\n")) return at + 2;
    if (text.substr(at).starts_with("\n\r\n")) return at + 3;
  }
  return std::string_view::npos;
}

/// Beast keeps to the letter of the standard, so it is given only the lines that frame the body, well spelt.
std::string strict_header(std::string_view header, std::string& encoding, net::Reply* with_headers) {
  constexpr std::string_view status_line = "HTTP/1.1 200";
  std::string strict = std::string(take_line(header).substr(0, status_line.size())) + " \r\n";
  std::string framing;
  while (!header.empty()) {
    const std::string_view line = take_line(header);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string name = lower_case(trim(line.substr(0, colon)));
    const std::string_view value = trim(line.substr(colon + 1));
    if (with_headers != nullptr) {
      std::string& values = with_headers->headers[name];
      values.append(values.empty() ? "" : ", ").append(value);
    }
    if (value.size() > 100) continue;
    if (name == "content-encoding") encoding = lower_case(value);
    if (name == "connection") strict.append("Connection: ").append(value).append("\r\n");
    if (name == "transfer-encoding" || (name == "content-length" && framing.empty())) {
      framing.assign(name).append(": ").append(value).append("\r\n");
    }
  }
  return strict + framing + "\r\n";
}

/// Takes gzip and zlib's own format, which HTTP calls deflate.
void decompress(net::Reply& reply) {
  std::string plain(net::max_answer_bytes + 1, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(reply.text.data());
  stream.avail_in = static_cast<uInt>(reply.text.size());
  stream.next_out = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_out = static_cast<uInt>(plain.size());
  const bool whole =
      inflateInit2(&stream, MAX_WBITS + 32) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  plain.resize(stream.total_out);
  reply.text = std::move(plain);
  if (reply.text.size() > net::max_answer_bytes) {
    reply = {Outcome::too_large};
  } else if (!whole) {
    reply = {Outcome::not_http, 0, "its compressed body is damaged"};
  }
}

}  // namespace

struct ResponseReader::State {
  net::Reply whole_reply() {
    reply.status = static_cast<int>(parser->get().result_int());
    reply.text = std::move(parser->get().body());
    const bool compressed = encoding == "gzip" || encoding == "x-gzip" || encoding == "deflate";
    if (compressed && !reply.text.empty()) decompress(reply);
    return std::move(reply);
  }

  /// What has come and is not parsed yet.
  std::string pending;
  /// It is there once the header is.
  std::optional<http::response_parser<http::string_body>> parser;
  std::string encoding;
  net::Reply reply;
  std::size_t bytes_read = 0;
  bool keep_headers = false;
};

ResponseReader::ResponseReader() : state_(std::make_unique<State>()) {}

ResponseReader::~ResponseReader() = default;

void ResponseReader::start(bool keep_headers) {
  state_->pending.clear();
  state_->parser.reset();
  state_->bytes_read = 0;
  state_->keep_headers = keep_headers;
}

std::optional<net::Reply> ResponseReader::feed(std::string_view bytes) {
  State& state = *state_;
  std::string& pending = state.pending;
  if ((state.bytes_read += bytes.size()) > max_wire_bytes) return net::Reply{Outcome::too_large};
  pending.append(bytes);
  for (boost::system::error_code error; !pending.empty();) {
    if (state.parser) {
      pending.erase(0, state.parser->put(boost::asio::buffer(pending), error));
    } else {
      pending.erase(0, pending.find_first_not_of("\r\n"));
      if (!pending.starts_with(std::string_view("HTTP/").substr(0, pending.size()))) {
        return net::Reply{Outcome::not_http, 0, pending};
      }
      const std::size_t size = end_of_header(pending);
      if (std::min(size, pending.size()) > max_header_bytes) return net::Reply{Outcome::too_large};
      if (size == std::string_view::npos) break;
      state.reply = {};
      state.encoding.clear();
      const std::string header = strict_header(std::string_view(pending).substr(0, size), state.encoding,
                                               state.keep_headers ? &state.reply : nullptr);
      state.parser.emplace().body_limit(net::max_answer_bytes);
      state.parser->put(boost::asio::buffer(header), error);
      pending.erase(0, size);
    }
    if (error == http::error::need_more) break;
    if (error == http::error::body_limit) return net::Reply{Outcome::too_large};
    if (error) return net::Reply{Outcome::not_http, 0, error.message()};
    if (!state.parser->is_done()) continue;
    if (state.parser->get().result_int() / 100 != 1) return state.whole_reply();
    state.parser.reset();
  }
  return std::nullopt;
}

std::optional<net::Reply> ResponseReader::finish() {
  if (!state_->parser || !state_->parser->need_eof()) return std::nullopt;
  return state_->whole_reply();
}

std::size_t ResponseReader::bytes_read() const {
  return state_->bytes_read;
}

bool ResponseReader::can_reuse() const {
  return state_->parser && state_->parser->is_done() && state_->parser->keep_alive() &&
         state_->pending.empty();
}

}  // namespace palestra::host
