-- Starts Katari's language server for YAML files. Neovim 0.9 reads this file if `exrc` is set.
local client
vim.api.nvim_create_autocmd("FileType", {
  pattern = "yaml",
  callback = function(event)
    client = client or vim.lsp.start_client({ name = "katari", cmd = { "katari", "lsp" } })
    vim.lsp.buf_attach_client(event.buf, client)
    vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
  end,
})
