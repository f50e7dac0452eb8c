"""Speed and memory targets, each as a ratio measured in one run."""
