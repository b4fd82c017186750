resource "tfe_terraform_version" "example" {
  version = "1.11.4-acme"
  archs = [for arch in ["amd64", "arm64"] : {
    os   = "linux"
    arch = arch
    url  = "https://tools.example.com/terraform_${arch}.zip"
    sha  = sha256("the file for ${arch}")
  }]
}
