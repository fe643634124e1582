-- A map's regression check. Run it after each edit:   waveward sim MAP --script check.lua
--
-- The game's bot plays. A failed assert names its line, and the command exits with 1.

assert(#TdState.path >= 15, "the route has become too short")
assert(#TdLibrary.cells >= 20, "there is too little room to build")
Td.auto(true)

function on_event(event)
  assert(event.event ~= "leak" or TdState.wave > 3, "a creep got through in the first three waves")
end

function on_end()
  assert(TdState.phase == "victory", "the bot lost in wave " .. TdState.wave)
  print("won with", TdState.lives, "lives")
end
