#pragma once

#include <string_view>

namespace ww {

/// The game as scripts see it, made of the few functions that `Script` provides. It returns what `Script` calls to
/// hand out events.
constexpr std::string_view td_library = R"lua(
local host = ...
local give, read, setmetatable, ipairs, rawget, G = host.give, host.read, setmetatable, ipairs, rawget, _G

-- Nothing is built until it is read, and then only once until the match changes.
local function view(topic)
  local known, known_at
  local function iterate(self)
    local names, index = host.list_fields(topic), 0
    return function()
      repeat index = index + 1 until names[index] == nil or self[names[index]] ~= nil
      if names[index] then return names[index], self[names[index]] end
    end
  end
  return setmetatable({}, { __is_view = true, __pairs = iterate, __index = function(_, field)
    local now = host.revision()
    if known_at ~= now and (known == nil or topic ~= "library" or known_at // 0x100000000 ~= now // 0x100000000) then
      known, known_at = {}, now
    end
    if known[field] == nil then known[field] = read(topic, field) end
    return known[field]
  end, __newindex = function() error("the game is changed only by Td's commands", 0) end })
end
TdState, TdRoadState, TdLibrary = view("state"), view("road_state"), view("library")
TdRoadLibrary, TdEvents, TdRoadEvents = TdLibrary, view("events"), view("road_events")
local state, library, events = TdState, TdLibrary, TdEvents

function print(...)
  local parts = table.pack(...)
  for i = 1, parts.n do parts[i] = tostring(parts[i]) end
  host.print(table.concat(parts, " "))
end

Td = { new_game = function() host.start() end, road_start = host.start, stop = host.stop,
  speed = host.speed, pause = host.pause, auto = host.auto, advise = host.advise }
for _, verb in ipairs { "build", "upgrade", "sell", "wave", "spawn", "endless", "send" } do
  Td[verb] = function(...) return give(verb, ...) end
end
function Td.lock(col, row, on) return give("lock", col, row, on == false and "off" or "on") end

local aims = { first = "last", last = "strongest", strongest = "weakest", weakest = "closest", closest = "fastest" }
function Td.target(col, row, mode)
  if mode ~= "next" then return give("target", col, row, mode) end
  for _, tower in ipairs(state.towers) do
    if tower.col == col and tower.row == row then mode = aims[tower.target] end
  end
  return give("target", col, row, mode ~= "next" and mode or "first")
end

for _, verb in ipairs { "build", "upgrade", "sell", "rally" } do
  Td["road_" .. verb] = function(number, ...)
    local spot = library.spots[number] or error("this map has no spot " .. tostring(number), 0)
    return give(verb, spot.col, spot.row, ...)
  end
end
function Td.road_hero(x, y) return give("hero", x, y) end
function Td.road_cast(spell, x, y) return give("cast", spell, x, y) end
Td.road_call = Td.wave

-- The other commands pass all their arguments on, and the command parser counts them.
local max_argument_counts = { new_game = 0, road_start = 3, stop = 0, speed = 1, pause = 1, auto = 2, advise = 1,
  lock = 3, target = 3, road_hero = 2, road_cast = 3 }
local select = select
for name, max_count in pairs(max_argument_counts) do
  local command = Td[name]
  Td[name] = function(...)
    local count = select("#", ...)
    while count > max_count and select(count, ...) == nil do count = count - 1 end
    if count > max_count then
      error("Td." .. name .. ": too many arguments (at most " .. max_count .. ", got " .. count .. ")", 0)
    end
    return command(...)
  end
end
for _, name in ipairs { "stop", "speed", "pause", "auto", "advise" } do Td["road_" .. name] = Td[name] end
for name, command in pairs(Td) do G["td_" .. name] = command end

return function()
  for _, event in ipairs(events.events) do rawget(G, "on_event")(event) end
end
)lua";

}  // namespace ww
