Package { #name : 'BaselineOfLife' }
