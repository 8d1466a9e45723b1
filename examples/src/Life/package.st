Package { #name : 'Life' }
