#!/usr/bin/env node
import "../dist/setup.js";
