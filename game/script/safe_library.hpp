#pragma once

#include <string_view>

namespace ww {

/// Lua that mends the standard library: it takes out what reaches outside, bounds what would loop where no
/// instruction is counted, and replaces what differs from run to run. It is compiled in, so no pack can replace it.
constexpr std::string_view safe_library = R"lua(
local host, seed = ...
local spend, attach = host.spend, debug.setmetatable
local raw_getmetatable, raw_setmetatable, tointeger = debug.getmetatable, setmetatable, math.tointeger
local error, pcall, type, select, rawget, rawlen = error, pcall, type, select, rawget, rawlen
local raw_tostring, tonumber = tostring, tonumber
local find, gsub, format, pack, unpack = string.find, string.gsub, string.format, table.pack, table.unpack

local function forbid(name)
  return function() error(name .. " is not available to scripts", 0) end
end
for _, name in ipairs { "dofile", "loadfile", "load", "require", "collectgarbage", "warn" } do _G[name] = forbid(name) end
for _, name in ipairs { "io", "os", "debug", "package", "coroutine" } do _G[name] = attach({}, { __index = forbid(name) }) end
string.dump = nil

-- A real handler would run while instructions are not counted.
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, (handler((...)))
end
function xpcall(f, handler, ...) return handled(handler, pcall(f, ...)) end

local function get_metafield(value, name)
  local meta = raw_getmetatable(value)
  return meta and rawget(meta, name)
end

-- A finaliser would run while instructions are not counted, and weak tables depend on when the collector runs.
function setmetatable(t, meta)
  if type(meta) == "table" then
    if rawget(meta, "__gc") ~= nil then forbid("__gc")() end
    if rawget(meta, "__mode") ~= nil then forbid("__mode")() end
  end
  return raw_setmetatable(t, meta)
end

-- Lua's own sort picks pivots by the clock. This one is stable.
local function sort(list, less)
  less = less or function(a, b) return a < b end
  local count, from, to, width = #list, list, {}, 1
  while width < count do
    for low = 1, count, 2 * width do
      local a, b = low, low + width
      local a_end, b_end = b, b + width
      if b_end > count then b_end = count + 1 end
      for i = low, b_end - 1 do
        if b < b_end and (a >= a_end or less(from[b], from[a])) then to[i], b = from[b], b + 1
        else to[i], a = from[a], a + 1 end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for i = 1, count do list[i] = from[i] end
end
table.sort = sort

-- Keys come in order, since Lua's own order depends on addresses.
local rank = { number = 1, string = 2, boolean = 3 }
local function precedes(a, b)
  local first, second = rank[type(a)], rank[type(b)]
  if not (first and second) then error("keys that are tables or functions have no order: use a list", 0) end
  if first ~= second then return first < second end
  if first == 3 then return b and not a end
  return a < b
end

-- The sorted keys of each traversal in progress, with the index of the key that was returned last.
local traversals = attach({}, { __mode = "k" })
local function find_index(keys, key)
  local low, high = 0, #keys
  while low < high do
    local middle = (low + high + 1) // 2
    if keys[middle] ~= key and precedes(key, keys[middle]) then high = middle - 1 else low = middle end
  end
  return low
end
function next(t, after)
  if type(t) ~= "table" then error("bad argument #1 to 'next' (table expected, got " .. type(t) .. ")", 0) end
  if get_metafield(t, "__is_view") then error("the game's tables are built on demand: use pairs, not next", 0) end
  if after == nil then
    traversals[t] = nil
    local first = host.find_first_key(t)
    if first == nil then return nil end
    return first, rawget(t, first)
  end
  local keys = traversals[t] or host.sort_keys(t)
  traversals[t] = keys
  local index = keys.index
  if index == nil or keys[index] ~= after then index = find_index(keys, after) end
  repeat index = index + 1 until keys[index] == nil or rawget(t, keys[index]) ~= nil
  keys.index = index
  if keys[index] ~= nil then return keys[index], rawget(t, keys[index]) end
  traversals[t] = nil
  return nil
end
function pairs(t)
  local handler = get_metafield(t, "__pairs")
  if handler ~= nil then
    local iterator, state, control = handler(t)
    return iterator, state, control
  end
  if type(t) ~= "table" then error("pairs needs a table, not " .. type(t), 0) end
  local keys, index = host.sort_keys(t), 0
  return function()
    repeat index = index + 1 until keys[index] == nil or rawget(t, keys[index]) ~= nil
    if keys[index] ~= nil then return keys[index], rawget(t, keys[index]) end
  end, t, nil
end

local function text_of(value)
  local kind = type(value)
  if kind ~= "table" and kind ~= "function" or get_metafield(value, "__tostring") ~= nil then
    return raw_tostring(value)
  end
  local name = get_metafield(value, "__name")
  return type(name) == "string" and name or kind
end
tostring = text_of
function string.format(form, ...)
  if find(gsub(form, "%%%%", ""), "%%[-%d]*p") then forbid("%p")() end
  local values = pack(...)
  for i = 1, values.n do
    if type(values[i]) == "table" or type(values[i]) == "function" then values[i] = text_of(values[i]) end
  end
  return format(form, unpack(values, 1, values.n))
end

local reseed = math.randomseed
function math.randomseed(first, second) return reseed(first or seed, second) end
math.randomseed()

-- These loop inside C, so each pays for its worst case before it starts.
local function charged(library, name, cost)
  local f = library[name]
  library[name] = function(...)
    spend(cost(...))
    return f(...)
  end
end
local function span(from, to) return (tonumber(to) or 0) + 0.0 - (tonumber(from) or 1) end
local function shifted(t, at) return type(t) == "table" and span(at, #t) or 0 end
charged(table, "insert", function(t, at, ...) return select("#", ...) > 0 and shifted(t, at) or 0 end)
charged(table, "remove", function(t, at) return at and shifted(t, at) or 0 end)
charged(table, "move", function(_, from, to) return span(from, to) end)
charged(table, "concat", function(t, _, from, to) return to and span(from, to) or shifted(t, from) end)
charged(string, "rep", function(_, count) return span(0, count) / 16 end)

-- __len is asked once, so that it cannot give the charge one length and the loop another.
for _, name in ipairs { "insert", "remove", "concat" } do
  local f = table[name]
  table[name] = function(t, ...)
    if get_metafield(t, "__len") == nil then return f(t, ...) end
    local length = #t
    return f(attach({}, { __index = t, __newindex = t, __len = function() return length end }), ...)
  end
end

-- A search is first run with a step counter. Arguments that Lua will refuse are left for it to name.
local charge_search, match, gmatch = host.charge_search, string.match, string.gmatch
local function is_text(value) return type(value) == "string" or type(value) == "number" end
local function get_offset(text, init)
  init = tointeger(tonumber(init) or 1) or 1
  local offset = init < 0 and #(text .. "") + init or init - 1
  return offset > 0 and offset or 0
end
function string.find(text, pattern, init, plain)
  if is_text(text) and is_text(pattern) then
    -- Lua also searches for plain text if the pattern has no special character.
    if plain or not find(pattern, "[%^$*+?.(%[%%-]") then spend(#(text .. "") * (1 + #(pattern .. "") / 64) / 16)
    else charge_search("find", text, pattern, get_offset(text, init), 1, true) end
  end
  return find(text, pattern, init, plain)
end
function string.match(text, pattern, init)
  if is_text(text) and is_text(pattern) then charge_search("match", text, pattern, get_offset(text, init), 1, true) end
  return match(text, pattern, init)
end
function string.gsub(text, pattern, replacement, limit)
  if is_text(text) and is_text(pattern) then
    charge_search("gsub", text, pattern, 0, tointeger(tonumber(limit) or 1 << 62) or 0, true)
  end
  return gsub(text, pattern, replacement, limit)
end
function string.gmatch(text, pattern, init)
  local iterator, start, previous_end = gmatch(text, pattern, init), get_offset(text, init), nil
  return function()
    local match_end = charge_search("gmatch", text, pattern, start, 1, false, previous_end)
    if match_end then start, previous_end = match_end, match_end end
    return iterator()
  end
end
)lua";

}  // namespace ww
