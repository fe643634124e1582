-- A bot that wins the Classic map Meadow:   waveward sim meadow --script scripts/bot.lua
--
-- It ranks the cells by how much of the route they see, and buys whatever adds the most damage a second for its gold.
-- Some of its towers are there to slow the creeps, which gives all the others more time.

local SLOW_EVERY = 4 -- One tower in this many slows.
local SPLASH_BONUS = 1.5 -- How many more creeps a shot hits for each cell of splash.
local SLOW_WORTH = 350 -- The damage a second that stopping a creep dead would be worth.

local route = TdState.path
local function route_seen(cell, range)
  local seen = 0
  for _, step in ipairs(route) do
    if (step.col - cell.col) ^ 2 + (step.row - cell.row) ^ 2 <= range ^ 2 then seen = seen + 1 end
  end
  return seen
end

local families = {}
for _, tower in ipairs(TdLibrary.towers) do families[tower.id] = tower end

local worth_known = {}
local function worth(cell, level)
  local key = cell.col .. " " .. cell.row .. " " .. level.id
  local power = (level.damage / level.reload + SLOW_WORTH * level.slow) * (1 + SPLASH_BONUS * level.splash)
  worth_known[key] = worth_known[key] or route_seen(cell, level.range) * power
  return worth_known[key]
end

local free = TdLibrary.cells
local view = {}
for _, cell in ipairs(free) do view[cell] = route_seen(cell, 2) end
table.sort(free, function(a, b) return view[a] > view[b] end)
local next_free = 1

-- The best purchase within reach, as its cost and a function that makes it.
-- It saves up only for small things: gold that lies idle kills nothing.
local function choose()
  local best, cost, buy, fortune = 0, math.huge, nil, TdState.gold
  for _, tower in ipairs(TdState.towers) do fortune = fortune + tower.spent end
  local function consider(gain, price, act)
    -- Good cells are scarce, so a rich player passes over cheap towers.
    local per_gold = gain / (price + fortune / 80)
    if price <= math.max(TdState.gold, fortune / 30) and per_gold > best then best, cost, buy = per_gold, price, act end
  end

  for _, tower in ipairs(TdState.towers) do
    local now, above = families[tower.family].levels[tower.level], families[tower.family].levels[tower.level + 1]
    if above then
      consider(worth(tower, above) - worth(tower, now), above.cost, function() Td.upgrade(tower.col, tower.row) end)
    end
  end
  local cell, wants_slow = free[next_free], next_free % SLOW_EVERY == 0
  for _, tower in ipairs(cell and TdLibrary.towers or {}) do
    if (tower.levels[1].slow > 0) == wants_slow then
      consider(worth(cell, tower.levels[1]), tower.cost, function()
        Td.build(cell.col, cell.row, tower.id)
        Td.target(cell.col, cell.row, wants_slow and "fastest" or "first")
        next_free = next_free + 1
      end)
    end
  end
  return cost, buy
end

function on_tick(tick)
  if tick % 20 ~= 0 then return end
  local cost, buy = choose()
  if cost <= TdState.gold then
    buy()
  elseif TdState.phase == "build" and TdState.can_call then
    Td.wave()
  end
end
