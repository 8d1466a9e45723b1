Package { #name : 'PharoMcp-Survey' }
