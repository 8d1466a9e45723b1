Package { #name : 'PharoMcp-Kit' }
