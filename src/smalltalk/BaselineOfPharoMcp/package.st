Package { #name : 'BaselineOfPharoMcp' }
