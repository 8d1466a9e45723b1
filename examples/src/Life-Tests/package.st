Package { #name : 'Life-Tests' }
