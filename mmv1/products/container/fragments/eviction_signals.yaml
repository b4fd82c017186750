# The signals on which the kubelet evicts pods.
name: EvictionSignals
properties:
  - {name: memory_available, type: String, description: For free memory.}
  - {name: nodefs_available, type: String, description: For free space on the node's file system.}
  - {name: nodefs_inodes_free, type: String, description: For free inodes on the node's file system.}
  - {name: imagefs_available, type: String, description: For free space on the image file system.}
  - {name: imagefs_inodes_free, type: String, description: For free inodes on the image file system.}
  - {name: pid_available, type: String, description: For free process IDs.}
