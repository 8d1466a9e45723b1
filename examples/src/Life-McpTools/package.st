Package { #name : 'Life-McpTools' }
