#include "host/event/qr_code.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/core.h>
#include <qrencode.h>

namespace palestra::host {
namespace {

/// With the blank border that scanners need.
class QrCode {
 public:
  explicit QrCode(const std::string& text)
      : code_(QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, 1), QRcode_free) {}

  int size() const { return code_ ? code_->width + 2 * border : 0; }
  bool is_dark(int x, int y) const {
    const bool inside = std::min(x, y) >= border && std::max(x, y) < size() - border;
    return inside && (code_->data[(y - border) * code_->width + x - border] & 1) != 0;
  }

 private:
  static constexpr int border = 4;
  std::unique_ptr<QRcode, void (*)(QRcode*)> code_;
};

}  // namespace

std::string qr_for_a_terminal(const std::string& text) {
  constexpr std::array<const char*, 4> blocks{" ", "▀", "▄", "█"};
  const QrCode code(text);
  std::string picture;
  for (int y = 0; y < code.size(); y += 2) {
    picture += "\x1b[30;107m";
    for (int x = 0; x < code.size(); ++x)
      picture += blocks[(code.is_dark(x, y) ? 1 : 0) + (code.is_dark(x, y + 1) ? 2 : 0)];
    picture += "\x1b[0m\n";
  }
  return picture;
}

std::string qr_as_svg(const std::string& text) {
  const QrCode code(text);
  std::string path;
  for (int y = 0; y < code.size(); ++y) {
    for (int x = 0; x < code.size(); ++x)
      path += code.is_dark(x, y) ? fmt::format("M{} {}h1v1h-1z", x, y) : "";
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<path fill="#fff" d="M0 0h{0}v{0}H0z"/><path d="{1}"/></svg>)",
      code.size(), path);
}

}  // namespace palestra::host
