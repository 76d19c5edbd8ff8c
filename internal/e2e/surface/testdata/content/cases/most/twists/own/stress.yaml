reference: {cluster: {brokers: 4}}
