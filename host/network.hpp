#pragma once

#include <string>
#include <vector>

// What the system knows of its networks. host/posix and host/windows each define it.
namespace palestra::host {

/// This machine's IPv4 addresses besides loopback, with the likeliest to be on the room's network first.
std::vector<std::string> own_addresses();

std::string own_name();

/// Whether a program could listen on it now, on every IPv4 address.
bool port_is_free(int port);

/// The authorities that the system trusts, in DER, if it does not keep them where OpenSSL looks.
std::vector<std::string> trusted_certificates();

}  // namespace palestra::host
