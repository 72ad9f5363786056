twin.tabs: "{0} 셀의 언어"
twin.beside: 나란히 보기
twin.only-go: 여기서는 Go 코드만 고치고 실행할 수 있습니다.
twin.part: 파일의 일부만 보입니다.
twin.needs: "{0} 파일도 필요하며, 내려받으면 함께 들어 있습니다."
twin.input: "내려받으면 입력이 {0} 파일로 함께 들어 있습니다. 프로그램을 복사했다면 입력도 같은 폴더에 이 이름으로 저장하세요."
twin.run: "내 컴퓨터에서 실행하는 명령:"
twin.copy: 파일 복사
twin.download: 내려받기
twin.download-zip: 모두 내려받기(.zip)
twin.prints: "{0} 실행 결과"
twin.fails: "{0}에서는 실패"
