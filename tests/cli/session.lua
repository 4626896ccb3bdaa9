-- What an author does in Neovim, with the cursor's places counted by Neovim itself. It prints what it saw as JSON.
local function row(number)
  return vim.api.nvim_buf_get_lines(0, number, number + 1, true)[1]
end

local function diagnostics_where(is_wanted)
  assert(vim.wait(30000, function() return is_wanted(vim.diagnostic.get(0)[1] or {}) end, 5), "no diagnostics")
  return vim.diagnostic.get(0)
end

local function ask(method, cursor, params)
  vim.api.nvim_win_set_cursor(0, cursor)
  local answers = vim.lsp.buf_request_sync(0, "textDocument/" .. method, (params or vim.lsp.util.make_position_params)(), 30000)
  return select(2, next(answers)).result
end

local function session()
  local seen = { highlighted = {} }
  local fault = diagnostics_where(function(first) return first.code end)[1]
  seen.fault = { fault.code, row(fault.lnum):sub(fault.col + 1, fault.end_col) }

  vim.lsp.util.apply_workspace_edit(ask("codeAction", { 2, 4 }, vim.lsp.util.make_range_params)[1].edit, "utf-16")
  seen.fixed = row(1)
  local left = diagnostics_where(function(first) return first.code ~= fault.code end)
  seen.after_the_fix = vim.tbl_map(function(each) return each.code end, left)

  local tokens, line, start = ask("semanticTokens/full", { 1, 0 }).data, 0, 0
  for i = 1, #tokens, 5 do
    line, start = line + tokens[i], (tokens[i] == 0 and start or 0) + tokens[i + 1]
    local text = row(line)
    table.insert(seen.highlighted, text:sub(vim.str_byteindex(text, start, true) + 1, vim.str_byteindex(text, start + tokens[i + 2], true)))
  end

  seen.completions = vim.tbl_map(function(item) return item.label end, ask("completion", { 4, 10 }))
  vim.lsp.util.jump_to_location(ask("definition", { 4, 12 }), "utf-16")
  seen.definition = { vim.fn.expand("%:t"), vim.api.nvim_get_current_line() }
  io.stdout:write(vim.json.encode(seen))
end

vim.o.hidden = true
local succeeded, failure = pcall(session)
io.stderr:write(succeeded and "" or tostring(failure))
vim.cmd(succeeded and "qall!" or "cquit")
