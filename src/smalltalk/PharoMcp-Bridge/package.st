Package { #name : 'PharoMcp-Bridge' }
