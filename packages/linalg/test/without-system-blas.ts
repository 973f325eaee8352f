process.env.SPARSETUNE_BLAS = "off";
