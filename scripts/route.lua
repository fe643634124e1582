-- A speedrun route for the first Road level:   waveward outskirts --script route.lua --speed 4
--
-- It buys in a fixed order, calls each wave as soon as little is left of the last, and prints its splits.

local route = {
  { Td.road_build, 1, "archer" }, { Td.road_build, 2, "archer" }, { Td.road_build, 3, "mage" },
  { Td.road_upgrade, 2 }, { Td.road_upgrade, 3 }, { Td.road_build, 4, "artillery" }, { Td.road_upgrade, 1 },
  { Td.road_upgrade, 2 }, { Td.road_upgrade, 3 }, { Td.road_upgrade, 4 }, { Td.road_build, 5, "archer" },
  { Td.road_upgrade, 1 }, { Td.road_upgrade, 5 }, { Td.road_upgrade, 4 }, { Td.road_upgrade, 2, 1 },
}
local done = 0

function on_tick(tick)
  if tick % 10 ~= 0 then return end
  -- A step that the gold is short for is refused, and tried again later.
  while route[done + 1] and route[done + 1][1](table.unpack(route[done + 1], 2)) do done = done + 1 end

  local creeps = TdRoadState.creeps
  if #creeps >= 4 and TdRoadState.spells[1].ready then Td.road_cast("meteor", creeps[2].x, creeps[2].y) end
  if #creeps <= 2 and TdRoadState.can_call then Td.road_call() end
end

function on_event(event)
  if event.event == "wave_end" then print(string.format("wave %d  %6.2f s", event.wave, event.tick / 20)) end
end
