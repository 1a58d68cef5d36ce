#pragma once

#include "compat/names.hpp"
