#pragma once

#include <filesystem>

#include "host/http_message.hpp"

namespace palestra::bridge {

/// The static page: the files of one folder, and nothing outside it.
class Site {
 public:
  /// `endpoints`, unless empty, is served in place of the folder's endpoints.json.
  /// Throws InputError if it cannot be read.
  Site(std::filesystem::path folder, std::filesystem::path endpoints);

  bool has_page() const;
  host::Response respond(const host::Request& request) const;

 private:
  std::filesystem::path folder_;
  std::filesystem::path endpoints_;
};

}  // namespace palestra::bridge
