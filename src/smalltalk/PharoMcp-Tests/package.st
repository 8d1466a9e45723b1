Package { #name : 'PharoMcp-Tests' }
