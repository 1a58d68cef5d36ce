#pragma once

#include "core/common/settings.hpp"
#include "core/net/call.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::nibbles {
using net::max_answer_bytes, net::Reply;
using net::max_color_bytes, net::max_description_bytes, net::max_endpoints, net::max_endpoints_bytes,
    net::max_name_bytes;
using net::max_url_bytes, net::parse_url, net::Url;
}  // namespace palestra::nibbles

namespace palestra::darwin {
using palestra::Field;
}
