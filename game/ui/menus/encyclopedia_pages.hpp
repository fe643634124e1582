#pragma once

#include <functional>
#include <string>
#include <vector>
#include "game/ui/client.hpp"

namespace ww {

/// What the encyclopedia says about one thing. All of its figures come from the tables.
struct Page {
    struct Column {
        /// Drawn one over the other.
        std::vector<std::string> sprites;
        std::string heading;
    };
    struct Row {
        std::string name;
        /// One for each column.
        std::vector<std::string> values;
    };
    struct Remark {
        std::string sprite;
        std::string text;
    };

    std::string id;
    std::string title;
    std::vector<std::string> sprites;
    std::string text;
    /// Without any, a row has one value.
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<Remark> remarks;
};

struct Chapter {
    /// Its line is `encyclopedia.NAME`.
    std::string_view name;
    std::vector<Page> pages;
};

/// Those that a mode has something to put in.
std::vector<Chapter> chapters_of(const Client& client, const Tables& tables);

}  // namespace ww
